#include "table/commentary.h"

#include <algorithm>

namespace parlour {
namespace {

bool is_end_of_run(const Observation& end, const Players& players, const GameModel& game) {
    return players.size() == 1 && end.outcome.value().winners.empty() && game.ranking &&
           game.ranking->judge(end, Duration{}).has_value();
}

}  // namespace

Message names_of(SeatSet seats, const Players& players) {
    Message all;
    for (const Seat seat : seats.list()) {
        const Message name = display_name(players, seat);
        all = all.empty() ? name : say("{0} and {1}", all, name);
    }
    return all;
}

Message result_headline(const Outcome& outcome, const Players& players) {
    if (outcome.winners.empty()) {
        if (players.size() > 1) return say("It is a draw");
        return is_called_you(players, 0) ? say("You lose")
                                         : say("{0} loses", names_of({0}, players));
    }
    if (outcome.winners.size() > 1) return say("{0} win", names_of(outcome.winners, players));
    if (is_called_you(players, outcome.winners.first())) return say("You win");
    return say("{0} wins", names_of(outcome.winners, players));
}

Message ending_headline(const Observation& end, const Players& players, const GameModel& game) {
    return is_end_of_run(end, players, game) ? say("Game over")
                                             : result_headline(end.outcome.value(), players);
}

bool is_defeat(const Observation& end, const Players& players, const GameModel& game) {
    const SeatSet winners = end.outcome.value().winners;
    const auto persons = people(players).list();
    const bool drawn = winners.empty() && players.size() > 1;
    return !persons.empty() && !drawn && !is_end_of_run(end, players, game) &&
           std::ranges::none_of(persons, [&](Seat seat) { return winners.contains(seat); });
}

Message status_text(const Observation& seen, const Players& players, const GameModel& game) {
    if (seen.outcome) {
        return say("{0}: {1}", ending_headline(seen, players, game), seen.outcome->reason);
    }
    if (game.pace == Pace::real_time) {
        if (seen.to_move.size() > 1) return say("{0} are playing", names_of(seen.to_move, players));
        if (is_called_you(players, seen.to_move.first())) return say("You are playing");
        return say("{0} is playing", names_of(seen.to_move, players));
    }
    const Seat seat = seen.viewer_to_move() ? *seen.viewer : seen.to_move.first();
    if (is_called_you(players, seat)) return say("Your turn");
    return say("{0}'s turn", display_name(players, seat));
}

Message lot_text(const Record& record) {
    if (record.game->starter(record.start.options) != Starter::lot || record.tree.size() > 1) {
        return {};
    }
    if (is_called_you(record.players, 0)) return say("By lot, you start");
    return say("By lot, {0} starts", display_name(record.players, 0));
}

Message draw_declined_text(const Players& players, Seat seat) {
    return say("{0} declines the draw, and plays on", display_name(players, seat));
}

Message stuck_text(const Players& players, Seat seat, const Message& reason) {
    return say("{0} could not move: {1}", display_name(players, seat), reason);
}

Message pass_text(const Players& players, Seat seat) {
    if (is_called_you(players, seat)) return say("You have no move, so you pass");
    return say("{0} has no move, and passes", display_name(players, seat));
}

}  // namespace parlour
