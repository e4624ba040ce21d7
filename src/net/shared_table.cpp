#include "net/shared_table.h"

#include "table/commentary.h"

namespace parlour::net {
namespace {

bool overlap(SeatSet one, SeatSet other) {
    return std::ranges::any_of(one.list(), [other](Seat seat) { return other.contains(seat); });
}

}  // namespace

bool SharedTable::is_asked() const {
    return company().motion && overlap(company().motion->asked, people(players()));
}

Refusal SharedTable::check_proposal(Proposal what, SeatSet seats) const {
    if (seats.empty()) return say("you are only watching");
    if (what == Proposal::rematch) return over() ? allowed : Refusal(say("the game is not over"));
    if (over()) return say("the game is over");
    if (paused()) return say("the game is paused");
    if (what == Proposal::draw && !allows_draws())
        return say("this game cannot be drawn by agreement");
    return allowed;
}

void SharedTable::undo() {
    if (const Refusal refusal = propose(Proposal::undo))
        announce({.kind = TableEvent::Kind::refused, .reason = *refusal});
}

void SharedTable::pause() {
    // The window asks whenever it loses the focus, so a refusal is no news.
    std::ignore = propose(Proposal::pause);
}

AnyTable::Hold SharedTable::hold() const {
    const Company& now = company();
    if (!now.absent.empty()) {
        const Seat seat = now.absent.first();
        return {.reason = now.vacant.contains(seat)
                              ? say("Waiting for somebody to take seat {0}", seat + 1)
                              : say("Waiting for {0} to come back", display_name(players(), seat)),
                .may_resume = false};
    }
    if (now.unready.empty()) return {.countdown = now.countdown, .may_resume = false};
    if (overlap(now.unready, people(players()))) return {say("Play goes on when all are ready")};
    return {.reason = say("Waiting for {0} to be ready", names_of(now.unready, players())),
            .may_resume = false};
}

std::optional<Record> SharedTable::own_record() const {
    auto record = open_record();
    if (record) record->players = players();
    return record;
}

Message motion_text(const Motion& motion, const Players& players) {
    const Message name = display_name(players, motion.by);
    switch (motion.what) {
        case Proposal::draw: return say("{0} offers a draw", name);
        case Proposal::undo: return say("{0} asks to take back a move", name);
        case Proposal::pause: return say("{0} asks for a pause", name);
        case Proposal::rematch: break;
    }
    return say("{0} offers a rematch", name);
}

}  // namespace parlour::net
