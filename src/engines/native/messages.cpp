#include "engines/native/messages.h"

#include "formats/sight_json.h"

namespace parlour::engines {
namespace {

using nlohmann::json;

json step_json(const Step& step) {
    json object{{"seat", step.seat + 1}};
    if (step.kind == Step::Kind::action) {
        object["action"] = action_text(step);
    } else if (step.kind == Step::Kind::edit) {
        object["edit"] = step.text;
    } else {
        object["leaves"] = true;
    }
    if (!step.deal.empty()) object["deal"] = step.deal;
    return object;
}

}  // namespace

json start_message(const Engagement& engagement, const State& first) {
    json message = write_public_start(engagement.blank, first);
    message.update({{"type", "start"},
                    {"protocol", protocol_version},
                    {"seats", engagement.blank.start.seat_count},
                    {"seat", engagement.seat + 1}});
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
        if (question.time_left) message["clock"] = write_time_left(*question.time_left);
    }
    return message;
}

Engagement read_start(const JsonReader& message) {
    Record blank = read_public_start(message);
    const Seat seat = message.integer("seat", 1, blank.start.seat_count) - 1;
    return {std::move(blank), seat};
}

Step read_heard_step(const JsonReader& step, int seat_count) {
    if (!step.flag("leaves")) return read_step(step, seat_count);
    return {Step::Kind::resignation, step.integer("seat", 1, seat_count) - 1};
}

}  // namespace parlour::engines
