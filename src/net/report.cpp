#include "net/report.h"

#include "formats/game_json.h"
#include "formats/sight_json.h"
#include "net/protocol.h"

namespace parlour::net {
namespace {

using nlohmann::json;

json game_message(const Facts& facts, Viewer seat) {
    json message =
        write_public_start(facts.table.history().record(), facts.table.standing().state());
    message.update({{"type", "game"},
                    {"protocol", protocol_version},
                    {"epoch", facts.epoch},
                    {"round", facts.round},
                    {"seat", seat ? json(*seat + 1) : json()}});
    return message;
}

json new_steps(const History& history, const Told& told) {
    json steps = json::array();
    const bool has_secrets = history.now().state().keeps_secrets();
    if (has_secrets && history.record().game->pace == Pace::real_time) return steps;
    for (int index = std::max(told.steps - 1, 0); index < open_depth(history); ++index) {
        Step step = history.step(index);
        if (index < told.steps) step.repeat -= told.repeats;
        if (has_secrets) step.deal.clear();
        if (step.repeat > 0) steps.emplace_back(write_step(step));
    }
    return steps;
}

json clocks_of(const Table& table) {
    json clocks = json::array();
    for (Seat seat = 0; seat < std::ssize(table.players()); ++seat) {
        json& clock = clocks.emplace_back(json{{"ms", table.thinking_time(seat).count()}});
        if (const auto left = table.time_left(seat)) {
            clock["left"] = write_time_left(*left);
            clock["left"]["period_used_ms"] = left->period_used.count();
        }
    }
    return clocks;
}

void add_position(json& message, const Table& table, const Reader& reader) {
    const History& history = table.history();
    const Observation seen = table.observe(reader.seat);
    const State& state = table.standing().state();
    message.update({{"steps", new_steps(history, reader.told)},
                    {"sealed", json::array()},
                    {"to_move", seat_numbers(seen.to_move)},
                    {"scores", seen.scores},
                    {"actions", table.standing().action_count()}});
    for (int index = open_depth(history); index < history.depth(); ++index)
        message["sealed"].push_back(history.step(index).seat + 1);
    if (state.keeps_secrets()) message["sight"] = write_sight(state, seen);
    if (reader.wants_board) message["board"] = seen.sight->text_board().rows;
    if (seen.viewer_to_move()) {
        const auto legal = state.legal_actions(*reader.seat);
        message["legal"] = legal ? json(*legal) : json();
    }
    if (seen.outcome) {
        message["winners"] = seat_numbers(seen.outcome->winners);
        message["reason"] = english(seen.outcome->reason);
    }
}

void add_real_time(json& message, const Facts& facts) {
    message.update({{"ticks", facts.table.standing().tick_count()},
                    {"lead", facts.lead},
                    {"queued", json::array()}});
    for (const TimedInput& input : facts.queued) {
        message["queued"].push_back(
            {{"tick", input.tick}, {"seat", input.seat + 1}, {"action", input.action}});
    }
}

json state_message(const Facts& facts, const Reader& reader) {
    const Table& table = facts.table;
    const bool timed = !table.real_time() && table.standing().state().clock_runs();
    const auto on_clock = timed && !table.paused() ? table.seat_on_clock() : std::nullopt;
    json message{{"type", "state"},
                 {"paused", table.paused()},
                 {"clocks", clocks_of(table)},
                 {"on_clock", on_clock ? json(*on_clock + 1) : json()}};
    add_position(message, table, reader);
    write_company(message, facts.company, table.players());
    if (table.real_time()) add_real_time(message, facts);
    if (reader.seat) {
        message["acted"] = table.real_time() ? reader.last_input : steps_by(table, *reader.seat);
        message["can_undo"] = !table.over() && table.can_undo_for({*reader.seat});
    }
    if (!facts.record.empty() && !reader.told.record) message["record"] = facts.record;
    return message;
}

}  // namespace

int steps_by(const Table& table, Seat seat) {
    const History& history = table.history();
    int count = 0;
    for (int index = 0; index < history.depth(); ++index)
        count += history.step(index).seat == seat ? 1 : 0;
    return count;
}

std::vector<std::string> report(const Facts& facts, const Reader& reader) {
    if (reader.told.epoch == facts.epoch) return {line_of(state_message(facts, reader))};
    Reader afresh = reader;
    afresh.told = {};
    return {line_of(game_message(facts, reader.seat)), line_of(state_message(facts, afresh))};
}

Told told_of(const Facts& facts) {
    const History& history = facts.table.history();
    const int steps = open_depth(history);
    return {facts.epoch, steps, steps > 0 ? history.step(steps - 1).repeat : 0,
            !facts.record.empty()};
}

}  // namespace parlour::net
