#include "table/second_try.h"

namespace parlour {
namespace {

/// Time to see the danger coming.
constexpr int ticks_before_the_end = 3 * ticks_per_second;

void go_to_a_decision(Replay& replay) {
    const Record& record = replay.record();
    if (replay.now().over() && record.game->pace == Pace::real_time) {
        replay.seek(replay.position() - ticks_before_the_end);
    }
    while (replay.position() > 0 &&
           (replay.now().over() || replay.now().state().sealed_count() > 0)) {
        replay.seek(replay.position() - 1);
    }
    while (replay.position() + 1 < replay.length() &&
           record.tree.step(replay.node_at(replay.position() + 1)).automatic) {
        replay.seek(replay.position() + 1);
    }
}

void seat_a_person(Players& players, SeatSet to_move) {
    for (Player& player : players) {
        if (player.kind == Player::Kind::remote) player = usual_players(2).back();
    }
    const SeatSet persons = people(players);
    for (const Seat seat : to_move.list()) {
        if (persons.contains(seat)) return;
    }
    if (to_move.empty()) return;
    if (persons.empty()) {
        players[to_move.first()] = {};
    } else {
        std::swap(players[to_move.first()], players[persons.first()]);
    }
}

}  // namespace

Record second_try(Replay replay, int position) {
    replay.seek(position);
    go_to_a_decision(replay);
    Record record = replay.record_at(replay.position());
    seat_a_person(record.players, replay.now().to_move());
    record.time_limit.reset();
    record.helped = true;
    record.fresh = false;
    return record;
}

}  // namespace parlour
