#pragma once

#include "formats/json_reader.h"
#include "table/record.h"

/// The pieces of JSON that saves and protocols share. Each reader throws Error.
namespace parlour {

/// On one line, with any invalid UTF-8 replaced.
[[nodiscard]] std::string line_of(const nlohmann::json& value);

[[nodiscard]] nlohmann::json seat_numbers(SeatSet seats);
[[nodiscard]] SeatSet read_seats(const JsonReader& reader, const char* key, int seat_count);

[[nodiscard]] Seed read_seed(const JsonReader& reader);
[[nodiscard]] Options read_options(const JsonReader& reader, const GameModel& game);

/// With a run of ticks as `tick*30`.
[[nodiscard]] std::string action_text(const Step& step);
/// All but its comment and properties.
[[nodiscard]] nlohmann::ordered_json write_step(const Step& step);
[[nodiscard]] Step read_step(const JsonReader& reader, int seat_count);
[[nodiscard]] Duration read_thought(const JsonReader& reader);

/// What anybody may know of how a game begins: no seed, and no map that is a secret. `first` is
/// any state of it.
[[nodiscard]] nlohmann::json write_public_start(const Record& record, const State& first);
/// A game not yet begun, with a seed that is not the real one.
[[nodiscard]] Record read_public_start(const JsonReader& reader);
/// From `to_move`, `scores` and `sight`, for a game with secrets.
[[nodiscard]] Observation read_observation(const JsonReader& reader, const State& first,
                                           int seat_count, Viewer viewer);

[[nodiscard]] nlohmann::json write_time_left(const TimeLimit& left);

}  // namespace parlour
