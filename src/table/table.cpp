#include "table/table.h"

#include "table/leaving.h"

namespace parlour {

using Kind = TableEvent::Kind;

Table::Table(Record record, const Services& services)
    : history_(std::move(record)),
      thought_(services.clock),
      pacer_(services.clock),
      unattended_(free_actors(players()).empty()) {
    thought_.set(history_.record().pending_thought);
    for (Seat seat = 0; seat < std::ssize(players()); ++seat) {
        if (!players()[seat].acts_freely())
            computers_[seat].emplace(history_.record(), seat, services);
    }
}

Refusal Table::submit(Seat seat, std::string_view action) {
    if (auto refusal = check_person(seat)) return refusal;
    if (!to_move().contains(seat)) return say("it is not your turn");
    if (call_time_on(seat)) return say("your time has run out");
    if (auto refusal = take({.seat = seat, .text = std::string(action)}, Kind::stepped)) {
        return refusal;
    }
    carry_on();
    return allowed;
}

Refusal Table::resign(Seat seat) {
    if (auto refusal = check_person(seat)) return refusal;
    if (has_left(history_, seat)) return say("seat {0} has left the game", seat + 1);
    take({.kind = Step::Kind::resignation, .seat = seat}, Kind::stepped);
    carry_on();
    return allowed;
}

void Table::forfeit(Seat seat, const Message& reason) {
    take({.kind = Step::Kind::forfeit, .seat = seat, .comment = english(reason)}, Kind::stepped);
    carry_on();
}

Refusal Table::offer_draw(Seat seat) {
    if (auto refusal = check_person(seat)) return refusal;
    if (!allows_draws()) return say("this game cannot be drawn by agreement");
    if (has_left(history_, seat)) return say("seat {0} has left the game", seat + 1);
    SeatSet asked = free_actors(players());
    for (Seat other = 0; other < max_seats; ++other) {
        if (has_left(history_, other)) {
            asked.erase(other);
        } else if (computers_[other] && !computers_[other]->accepts_draw(history_.now())) {
            announce({Kind::draw_declined, other});
            return allowed;
        }
    }
    await_draw_answers(asked, seat);
    if (!over()) announce({Kind::draw_offered, seat});
    return allowed;
}

Refusal Table::answer_draw(Seat seat, bool accepts) {
    if (auto refusal = check_person(seat)) return refusal;
    if (!asked_about_draw_.contains(seat)) return say("no draw is on offer");
    if (accepts) {
        await_draw_answers(asked_about_draw_, seat);
    } else {
        asked_about_draw_ = {};
        announce({Kind::draw_declined, seat});
    }
    return allowed;
}

/// `latest` has just agreed.
void Table::await_draw_answers(SeatSet seats, Seat latest) {
    seats.erase(latest);
    asked_about_draw_ = seats;
    if (seats.empty()) take({.kind = Step::Kind::agreed_draw, .seat = latest}, Kind::stepped);
}

Refusal Table::check_person(Seat seat) const {
    if (over()) return say("the game is over");
    if (paused_) return say("the game is paused");
    if (!free_actors(players()).contains(seat)) return say("no person plays seat {0}", seat + 1);
    return allowed;
}

void Table::mark_helped() {
    if (history_.record().helped) return;
    history_.mark_helped();
    announce({Kind::helped});
}

void Table::pause() {
    if (paused_ || over()) return;
    paused_ = true;
    cancel_computers();
    set_clocks();
    announce({Kind::paused});
}

void Table::resume() {
    if (!paused_) return;
    paused_ = false;
    set_clocks();
    announce({Kind::resumed});
    carry_on();
}

void Table::catch_up() {
    for (int due = pacer_.take_due(); due > 0; --due) tick();
    if (!paused_ && !over()) call_time_on(*seat_on_clock());
}

bool Table::call_time_on(Seat seat) {
    const auto& left = history_.now().time_left(seat);
    if (!left || !left->after(thought_.reading()).used_up()) return false;
    take({.kind = Step::Kind::timeout, .seat = seat}, Kind::stepped);
    carry_on();
    return true;
}

void Table::tick() {
    if (!real_time() || paused_ || over()) return;
    take({.seat = to_move().first(), .text = std::string(tick_action)}, Kind::ticked);
    carry_on();
}

Refusal Table::take(Step step, Kind event) {
    const Seat seat = step.seat;
    const bool is_action = step.kind == Step::Kind::action;
    const bool on_clock = to_move().contains(seat);
    if (on_clock) step.thought = thought_.reading();
    try {
        history_.take(std::move(step));
    } catch (const Error& error) {
        return error.message();
    }
    if (!over() && too_long()) history_.take({.kind = Step::Kind::length_cap});
    if (over() || !is_action) cancel_computers();
    if (over()) dismiss_computers();
    if (on_clock || over()) thought_.set({});
    asked_about_draw_ = {};
    set_clocks();
    announce({event, seat});
    return allowed;
}

bool Table::too_long() const {
    const int cap = unattended_ ? game().length_cap : most_actions;
    return history_.now().action_count() >= cap || history_.record().tree.size() >= most_steps;
}

/// Does whatever needs no person: forced passes, and putting the question to the computers.
void Table::carry_on() {
    if (paused_) return;
    while (!real_time() && !over()) {
        const Seat seat = to_move().first();
        if (computers_[seat] || !history_.now().state().must_pass(seat)) break;
        take({.seat = seat, .text = std::string(pass_action), .automatic = true}, Kind::passed);
    }
    for (const Seat seat : to_move().list()) {
        if (!computers_[seat]) continue;
        computers_[seat]->ask(history_, [this, seat](const ComputerSeat::Answer& answer) {
            on_answer(seat, answer);
        });
    }
}

void Table::on_answer(Seat seat, const ComputerSeat::Answer& answer) {
    if ((real_time() && answer.action == tick_action) || !to_move().contains(seat)) return;
    if (call_time_on(seat)) return;
    const Step step = answer.concedes ? Step{.kind = Step::Kind::resignation, .seat = seat}
                                      : Step{.seat = seat, .text = answer.action};
    const Refusal refusal = answer.failure ? answer.failure : take(step, Kind::stepped);
    // In real time the next tick asks again, and a late input may fairly have become illegal.
    if (real_time() && !answer.failure) return;
    if (refusal) {
        pause();
        announce({Kind::stuck, seat,
                  answer.failure ? *refusal : illegal_answer(answer.action, *refusal)});
    } else {
        carry_on();
    }
}

void Table::cancel_computers() {
    for (auto& computer : computers_) {
        if (computer) computer->cancel();
    }
}

void Table::dismiss_computers() {
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (computers_[seat])
            computers_[seat]->game_over([&] { return question_for(history_, seat, {}); });
    }
}

std::optional<int> Table::undo_depth(SeatSet seats) const {
    if (real_time() || paused_) return std::nullopt;
    for (int depth = history_.depth() - 1; depth >= 0; --depth) {
        if (is_decision(history_.step(depth), seats)) return depth;
    }
    return std::nullopt;
}

bool Table::can_redo() const {
    return !real_time() && !paused_ && history_.depth() < history_.length();
}

void Table::undo_for(SeatSet seats) {
    if (const auto depth = undo_depth(seats)) jump(*depth);
}

void Table::redo() {
    if (!can_redo()) return;
    int depth = history_.depth() + 1;
    const SeatSet seats = free_actors(players());
    while (depth < history_.length() && !is_decision(history_.step(depth), seats)) ++depth;
    jump(depth);
}

void Table::jump(int depth) {
    cancel_computers();
    for (auto& computer : computers_) {
        if (computer) computer->forget();
    }
    asked_about_draw_ = {};
    history_.go_to(depth);
    history_.mark_helped();
    thought_.set({});
    set_clocks();
    announce({Kind::jumped});
    carry_on();
}

void Table::set_clocks() {
    const bool running = !paused_ && !over();
    thought_.set_running(running && !real_time() && history_.now().state().clock_runs());
    pacer_.set_running(running && real_time());
}

Duration Table::running_thought(Seat seat) const {
    return seat == seat_on_clock() ? thought_.reading() : Duration{};
}

Duration Table::thinking_time(Seat seat) const {
    return history_.now().thinking_time(seat) + running_thought(seat);
}

std::optional<TimeLimit> Table::time_left(Seat seat) const {
    const auto& left = history_.now().time_left(seat);
    return left ? std::optional(left->after(running_thought(seat))) : std::nullopt;
}

Duration Table::elapsed() const {
    Duration total = duration_of_ticks(history_.now().tick_count());
    for (Seat seat = 0; seat < std::ssize(players()); ++seat) total += thinking_time(seat);
    return total;
}

bool Table::may_be_ranked() const {
    const Record& record = history_.record();
    return game().ranking && record.fresh && !record.helped && !people(players()).empty();
}

std::optional<Merit> Table::merit() const {
    if (!over() || !may_be_ranked()) return std::nullopt;
    const auto merit = game().ranking->judge(observe(spectator), elapsed());
    return merit && players()[merit->seat].is_person() ? merit : std::nullopt;
}

Record Table::record() const {
    Record record = history_.record();
    record.pending_thought = thought_.reading();
    return record;
}

}  // namespace parlour
