#pragma once

#include "engines/driver.h"
#include "formats/game_json.h"

/// The messages of Parlour's own protocol, as docs/protocol.md describes them. Bots rely on these
/// keys: add, but never rename or remove.
namespace parlour::engines {

inline constexpr int protocol_version = 1;

/// `first` is the game's state before any step.
[[nodiscard]] nlohmann::json start_message(const Engagement& engagement, const State& first);
/// A `turn`, or once the game is over an `end`. `news` are the steps that the bot has yet to hear.
[[nodiscard]] nlohmann::json position_message(const Question& question, const State& first,
                                              const std::vector<Step>& news);

/// The game that a `start` describes, with a seed that is not the real one. These throw Error.
[[nodiscard]] Engagement read_start(const JsonReader& message);
[[nodiscard]] Step read_heard_step(const JsonReader& step, int seat_count);

}  // namespace parlour::engines
