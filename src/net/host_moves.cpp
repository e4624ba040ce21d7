#include <algorithm>

#include "core/text.h"
#include "formats/game_json.h"
#include "net/host.h"
#include "net/message.h"
#include "table/move_text.h"

namespace parlour::net {
namespace {

/// A move and a resignation are all that a guest can have under way.
constexpr std::size_t most_held = 4;
constexpr int ticks_between_saves = 3 * ticks_per_second;

}  // namespace

Refusal Host::submit(Seat seat, std::string_view action) {
    if (!own_seats().contains(seat)) return say("it is not your turn");
    Refusal refusal = real_time() ? queue_input({ticks() + lead_, seat, std::string(action)})
                                  : table_->submit(seat, action);
    settle();
    return refusal;
}

Refusal Host::resign(Seat seat) {
    if (!own_seats().contains(seat)) return say("no person plays seat {0}", seat + 1);
    return table_->resign(seat);
}

void Host::on_message(Visitor& from, const nlohmann::json& message) {
    const JsonReader reader = reader_of(message);
    const std::string& type = reader.text("type");
    if (type != "act" && type != "propose" && type != "answer" && type != "ready")
        reader.fail("type", verbatim("act | propose | answer | ready | bye"));
    if (!from.reader.seat) throw Error(say("you are only watching"));
    const Seat seat = *from.reader.seat;

    if (type == "act") {
        const Visitor::HeldMove move{reader.integer("epoch", 0, any_number),
                                     reader.integer("n", 1, highest_move_number),
                                     lower_case(trimmed(reader.text("action")))};
        if (real_time() && move.action != resign_word) {
            const int tick = reader.has("tick") ? reader.integer("tick", 0, any_number) : 0;
            from.reader.last_input = move.number;
            const Refusal refusal =
                queue_input({std::min(tick, ticks() + 2 * lead_), seat, move.action});
            if (refusal) Door::refuse(from, *refusal, move.number);
        } else if (from.held.size() < most_held) {
            from.held.push_back(move);
        } else {
            Door::refuse(from, say("the game is paused"), move.number);
        }
    } else if (type == "propose") {
        const auto what = parse_proposal(reader.text("what"));
        if (!what) reader.fail("what", verbatim("draw | undo | pause | rematch"));
        if (const Refusal refusal = propose(*what, {seat})) Door::refuse(from, *refusal);
    } else if (type == "answer") {
        if (company_.motion && company_.motion->number == reader.integer("number", 0, any_number))
            answer({seat}, reader.flag("accepts"));
    } else {
        company_.unready.erase(seat);
    }
    settle();
}

// With turns

void Host::take_held_moves() {
    for (Visitor& visitor : door_.visitors()) {
        while (visitor.admitted() && !visitor.held.empty() && (!paused() || over())) {
            const Visitor::HeldMove move = std::move(visitor.held.front());
            visitor.held.pop_front();
            take_move(visitor, move);
        }
    }
}

/// A move's number is its place among its seat's steps, so one that is sent again is known even to
/// a host that has been restarted.
void Host::take_move(Visitor& from, const Visitor::HeldMove& move) {
    const Seat seat = *from.reader.seat;
    if (move.epoch != hosting_.epoch)
        return Door::refuse(from, say("that move was meant for an earlier position"));
    if (!real_time() && move.number <= steps_by(*table_, seat)) return;
    const Refusal refusal =
        move.action == resign_word ? table_->resign(seat) : table_->submit(seat, move.action);
    if (refusal) return Door::refuse(from, *refusal, move.number);
    ++from.allowance;
}

// In real time

Refusal Host::queue_input(TimedInput input) {
    if (over()) return say("the game is over");
    if (paused()) return say("the game is paused");
    if (!to_move().contains(input.seat)) return say("it is not your turn");
    const auto legal = table_->standing().state().legal_actions(input.seat).value();
    if (input.action == tick_action || std::ranges::find(legal, input.action) == legal.end())
        return say("{0} is not an input of this game", quote(input.action));
    if (lead_ == 0) return table_->submit(input.seat, input.action);
    if (std::ranges::count(queued_, input.seat, &TimedInput::seat) >= most_queued)
        return say("too many inputs are waiting");
    input.tick = std::max(input.tick, ticks());
    add_input(queued_, std::move(input));
    touch();
    return allowed;
}

void Host::run_ticks() {
    for (int due = pacer_.take_due(); due > 0 && !paused() && !over(); --due) {
        while (!queued_.empty() && queued_.front().tick <= ticks()) {
            const TimedInput input = std::move(queued_.front());
            queued_.erase(queued_.begin());
            std::ignore = table_->submit(input.seat, input.action);
        }
        table_->tick();
        // A tick at a time, so that the picture does not jump.
        if (ticks() % ticks_per_second == 0)
            lead_ = std::clamp(wanted_lead(), lead_ - 1, lead_ + 1);
        if (ticks() % ticks_between_saves == 0) keep_(table_->record(), hosting_);
    }
}

int Host::wanted_lead() {
    if (table_->standing().state().keeps_secrets()) return 0;
    int lead = 0;
    for (const Visitor& visitor : door_.visitors()) {
        if (visitor.admitted() && visitor.reader.seat)
            lead = std::max(lead, lead_for(visitor.link->round_trip()));
    }
    return lead;
}

}  // namespace parlour::net
