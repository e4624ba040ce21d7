#include "engines/native/messages.h"

#include <algorithm>

#include "formats/sight_json.h"
#include "games/catalog.h"
#include "table/move_text.h"

namespace parlour::engines {
namespace {

using nlohmann::json;

json seat_numbers(SeatSet seats) {
    json numbers = json::array();
    for (const Seat seat : seats.list()) numbers.push_back(seat + 1);
    return numbers;
}

json step_json(const Step& step) {
    json object{{"seat", step.seat + 1}};
    if (step.kind == Step::Kind::action) {
        object["action"] = step.text + (step.repeat > 1 ? '*' + std::to_string(step.repeat) : "");
    } else if (step.kind == Step::Kind::edit) {
        object["edit"] = step.text;
    } else {
        object["leaves"] = true;
    }
    if (!step.deal.empty()) object["deal"] = step.deal;
    return object;
}

json clock_json(const TimeLimit& left) {
    return {{"main_ms", left.main.count()},
            {"increment_ms", left.increment.count()},
            {"periods", left.periods},
            {"period_ms", left.period.count()}};
}

}  // namespace

std::string line_of(const json& message) {
    return message.dump(-1, ' ', false, json::error_handler_t::replace);
}

json start_message(const Engagement& engagement, const State& first) {
    const Start& start = engagement.blank.start;
    json message{{"type", "start"},
                 {"protocol", protocol_version},
                 {"game", engagement.blank.game->id},
                 {"rules", start.rules_version},
                 {"options", json::object()},
                 {"seats", start.seat_count},
                 {"seat", engagement.seat + 1}};
    for (const auto& [name, value] : start.options.settings()) {
        const bool is_secret_map = first.keeps_secrets() && start.options.data(name);
        if (!is_secret_map) message["options"][name] = value;
    }
    if (!first.keeps_secrets() && !start.deal.empty()) message["deal"] = start.deal;
    return message;
}

json position_message(const Question& question, const State& first, const std::vector<Step>& news) {
    const Observation& seen = question.seen;
    const TextBoard board = seen.sight->text_board();
    json message{{"type", seen.outcome ? "end" : "turn"},
                 {"to_move", seat_numbers(seen.to_move)},
                 {"scores", seen.scores},
                 {"board", board.rows},
                 {"notes", json::array()},
                 {"actions", question.action_count}};
    for (const Message& note : board.notes) message["notes"].push_back(english(note));
    if (first.keeps_secrets()) {
        message["sight"] = write_sight(first, seen);
    } else {
        message["steps"] = json::array();
        for (const Step& step : news) message["steps"].push_back(step_json(step));
    }
    if (seen.outcome) {
        message["winners"] = seat_numbers(seen.outcome->winners);
        message["reason"] = english(seen.outcome->reason);
    } else {
        message["legal"] = question.legal ? json(*question.legal) : json();
        message["time_ms"] = question.time.count();
        if (question.time_left) message["clock"] = clock_json(*question.time_left);
    }
    return message;
}

Engagement read_start(const JsonReader& message) {
    const GameModel& game = find_game(message.text("game")).model;
    const JsonReader options(message.object("options"), say("the options"));
    Settings settings;
    for (const auto& [name, value] : message.object("options").items()) {
        settings.push_back({name, options.text(name.c_str())});
    }
    Record blank = new_record(game, game.options.resolve(settings), 0);
    if (message.has("deal")) blank.start.deal = message.text("deal");
    if (message.has("rules"))
        blank.start.rules_version = message.integer("rules", 1, game.rules_version);
    const Seat seat = message.integer("seat", 1, blank.start.seat_count) - 1;
    return {std::move(blank), seat};
}

Step read_step(const JsonReader& step, int seat_count) {
    const Seat seat = step.integer("seat", 1, seat_count) - 1;
    if (step.flag("leaves")) return {Step::Kind::resignation, seat};
    if (step.has("edit")) return {Step::Kind::edit, seat, step.text("edit")};
    TypedMove move = parse_typed_move(step.text("action"));
    return {Step::Kind::action, seat, std::move(move.action), move.repeat,
            step.text_or_empty("deal")};
}

Observation read_observation(const JsonReader& message, const Engagement& engagement,
                             const State& first) {
    const int seats = engagement.blank.start.seat_count;
    Observation seen{.viewer = engagement.seat};
    const json& to_move = message.array("to_move");
    for (Seat seat = 0; seat < seats; ++seat) {
        if (std::ranges::find(to_move, json(seat + 1)) != to_move.end()) seen.to_move.insert(seat);
    }
    const json& scores = message.array("scores");
    if (std::ssize(scores) != seats || !std::ranges::all_of(scores, &json::is_number)) {
        message.fail("scores", say("a number for each seat"));
    }
    scores.get_to(seen.scores);
    seen.sight = read_sight(first, message.object("sight"), seen.to_move);
    return seen;
}

}  // namespace parlour::engines
