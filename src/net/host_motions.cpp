#include <algorithm>

#include "net/host.h"
#include "store/system.h"
#include "table/leaving.h"

namespace parlour::net {
namespace {

SeatSet without(SeatSet seats, SeatSet others) {
    for (const Seat seat : others.list()) seats.erase(seat);
    return seats;
}

/// Those who have left the game have no more say in it, but a rematch is for everybody.
SeatSet with_a_say(Proposal what, SeatSet seats, const Table& table) {
    return what == Proposal::rematch ? seats : remaining(table.history(), seats);
}

Message declined_text(Proposal what) {
    switch (what) {
        case Proposal::draw: return say("The draw was declined");
        case Proposal::undo: return say("The move stands");
        case Proposal::pause: return say("The pause was declined");
        case Proposal::rematch: break;
    }
    return say("The rematch was declined");
}

}  // namespace

Refusal Host::propose(Proposal what, SeatSet seats) {
    if (auto refusal = check_proposal(what, seats)) return refusal;
    const Seat first = seats.first();
    seats = with_a_say(what, seats, *table_);
    if (seats.empty()) return say("seat {0} has left the game", first + 1);
    if (what == Proposal::undo && !table_->can_undo_for(seats))
        return say("there is nothing to undo");
    // Each side's undo goes back to another move.
    const bool seconds = company_.motion && company_.motion->what == what &&
                         (what != Proposal::undo || proposers_ == seats);
    if (!seconds) {
        const SeatSet seated = without(free_actors(players()), company_.vacant);
        company_.motion = {what, ++motions_made_, seats.first(), with_a_say(what, seated, *table_)};
        proposers_ = seats;
    }
    answer(seats, true);
    return allowed;
}

void Host::answer(SeatSet seats, bool accepts) {
    if (!company_.motion) return;
    Motion motion = *company_.motion;
    const SeatSet left = without(without(motion.asked, seats), company_.vacant);
    if (!accepts && left == motion.asked) return;
    motion.asked = left;
    company_.motion = accepts && !left.empty() ? std::optional(motion) : std::nullopt;
    if (!accepts) note(declined_text(motion.what));
    if (accepts && left.empty()) carry_out(motion);
    settle();
}

void Host::carry_out(const Motion& motion) {
    switch (motion.what) {
        case Proposal::draw:
            // The people have agreed, which leaves the computers.
            if (table_->offer_draw(motion.by)) return note(declined_text(motion.what));
            for (const Seat seat : table_->asked_about_draw().list())
                std::ignore = table_->answer_draw(seat, true);
            break;
        case Proposal::undo:
            if (paused()) return note(declined_text(motion.what));
            table_->undo_for(proposers_);
            break;
        case Proposal::pause:
            company_.unready =
                remaining(table_->history(), without(free_actors(players()), company_.vacant));
            break;
        case Proposal::rematch: begin_rematch();
    }
}

/// In a game with turns everybody moves up a seat, so that somebody else starts.
void Host::begin_rematch() try {
    const Record old = table_->record();
    Record record = new_record(game(), options(), fresh_seed());
    record.time_limit = old.time_limit;
    const Hosting before = hosting_;
    hosting_.remote = {};
    const int count = record.start.seat_count;
    for (Seat seat = 0; seat < count; ++seat) {
        const Seat was = real_time() ? seat : (seat + 1) % count;
        record.players[seat] = old.players[was];
        hosting_.holders[seat] = before.holders[was];
        if (before.remote.contains(was)) hosting_.remote.insert(seat);
    }
    ++hosting_.epoch;
    ++hosting_.round;
    door_.reseat();
    seat_table(std::move(record));
    company_ = counted_company();
    touch();
    announce({TableEvent::Kind::renewed});
} catch (const Error& error) {
    note(error.message());
}

}  // namespace parlour::net
