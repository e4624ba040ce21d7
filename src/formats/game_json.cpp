#include "formats/game_json.h"

#include <algorithm>

#include "core/text.h"
#include "formats/sight_json.h"
#include "games/catalog.h"
#include "table/move_text.h"

namespace parlour {
namespace {

using nlohmann::json;

constexpr Duration longest_thought = std::chrono::years(100);

/// The steps that are written as an "end".
constexpr std::array<std::pair<Step::Kind, std::string_view>, 5> end_words{
    {{Step::Kind::resignation, "resignation"},
     {Step::Kind::timeout, "timeout"},
     {Step::Kind::forfeit, "forfeit"},
     {Step::Kind::agreed_draw, "agreed-draw"},
     {Step::Kind::length_cap, "length-cap"}}};

Step::Kind read_end(const JsonReader& reader) {
    std::vector<std::string> known;
    for (const auto& [kind, word] : end_words) {
        if (reader.text("end") == word) return kind;
        known.emplace_back(word);
    }
    reader.fail("end", verbatim(join(known, " | ")));
}

/// A crowded board that the real seed could deal may fail with another.
Record with_any_seed(const GameModel& game, const Options& options) {
    constexpr Seed last_tried = 8;
    for (Seed seed = 0; seed < last_tried; ++seed) {
        try {
            return new_record(game, options, seed);
        } catch (const Error&) {
            continue;
        }
    }
    return new_record(game, options, last_tried);
}

}  // namespace

std::string line_of(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

json seat_numbers(SeatSet seats) {
    json numbers = json::array();
    for (const Seat seat : seats.list()) numbers.push_back(seat + 1);
    return numbers;
}

SeatSet read_seats(const JsonReader& reader, const char* key, int seat_count) {
    const json& numbers = reader.array(key);
    SeatSet seats;
    for (Seat seat = 0; seat < seat_count; ++seat) {
        if (std::ranges::find(numbers, json(seat + 1)) != numbers.end()) seats.insert(seat);
    }
    return seats;
}

Seed read_seed(const JsonReader& reader) {
    const auto seed = parse_integer<Seed>(reader.text("seed"));
    if (!seed) reader.fail("seed", say("a whole number in quotes"));
    return *seed;
}

Options read_options(const JsonReader& reader, const GameModel& game) {
    const JsonReader options(reader.object("options"), say("the options"));
    Settings settings;
    for (const auto& [name, value] : reader.object("options").items()) {
        settings.push_back({name, options.text(name.c_str())});
    }
    return game.options.resolve(settings);
}

std::string action_text(const Step& step) {
    return step.text + (step.repeat > 1 ? '*' + std::to_string(step.repeat) : "");
}

nlohmann::ordered_json write_step(const Step& step) {
    nlohmann::ordered_json object{{"seat", step.seat + 1}};
    if (step.kind == Step::Kind::action) object["action"] = action_text(step);
    if (step.kind == Step::Kind::edit) object["edit"] = step.text;
    for (const auto& [kind, word] : end_words) {
        if (step.kind == kind) object["end"] = word;
    }
    if (!step.deal.empty()) object["deal"] = step.deal;
    if (step.thought != Duration{}) object["ms"] = step.thought.count();
    if (step.automatic) object["automatic"] = true;
    return object;
}

Step read_step(const JsonReader& reader, int seat_count) {
    Step step{.seat = reader.integer("seat", 1, seat_count) - 1,
              .deal = reader.text_or_empty("deal"),
              .thought = read_thought(reader),
              .automatic = reader.flag("automatic")};
    if (reader.has("edit")) {
        step.kind = Step::Kind::edit;
        step.text = reader.text("edit");
    } else if (reader.has("end")) {
        step.kind = read_end(reader);
    } else {
        TypedMove move = parse_typed_move(reader.text("action"));
        step.text = std::move(move.action);
        step.repeat = move.repeat;
    }
    return step;
}

Duration read_thought(const JsonReader& reader) {
    return Duration(reader.has("ms") ? reader.long_integer("ms", 0, longest_thought.count()) : 0);
}

json write_public_start(const Record& record, const State& first) {
    const Start& start = record.start;
    json object{
        {"game", record.game->id}, {"rules", start.rules_version}, {"options", json::object()}};
    for (const auto& [name, value] : start.options.settings()) {
        const bool is_secret_map = first.keeps_secrets() && start.options.data(name);
        if (!is_secret_map) object["options"][name] = value;
    }
    if (!first.keeps_secrets() && !start.deal.empty()) object["deal"] = start.deal;
    return object;
}

Record read_public_start(const JsonReader& reader) {
    const GameModel& game = find_game(reader.text("game")).model;
    Record blank = with_any_seed(game, read_options(reader, game));
    if (reader.has("deal")) blank.start.deal = reader.text("deal");
    if (reader.has("rules"))
        blank.start.rules_version = reader.integer("rules", 1, game.rules_version);
    return blank;
}

Observation read_observation(const JsonReader& reader, const State& first, int seat_count,
                             Viewer viewer) {
    Observation seen{.viewer = viewer, .to_move = read_seats(reader, "to_move", seat_count)};
    const json& scores = reader.array("scores");
    if (std::ssize(scores) != seat_count || !std::ranges::all_of(scores, &json::is_number)) {
        reader.fail("scores", say("a number for each seat"));
    }
    scores.get_to(seen.scores);
    seen.sight = read_sight(first, reader.object("sight"), seen.to_move);
    return seen;
}

json write_time_left(const TimeLimit& left) {
    return {{"main_ms", left.main.count()},
            {"increment_ms", left.increment.count()},
            {"periods", left.periods},
            {"period_ms", left.period.count()}};
}

}  // namespace parlour
