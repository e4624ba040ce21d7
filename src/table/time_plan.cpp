#include "table/time_plan.h"

#include <algorithm>

namespace parlour {
namespace {

Duration share_of_clock(const History& history, Seat seat, const TimeLimit& left) {
    // Kept back for what every move costs beside thought, however long the game goes on.
    const Duration reserve = history.record().time_limit->main / 5;
    const Duration renewed = left.periods > 0 ? left.period : std::min(left.increment, left.main);
    return std::max(left.main - reserve, Duration{}) / moves_expected(history.now(), seat) +
           renewed / 2;
}

Duration share_of_wait(const History& history, Duration longest_wait) {
    // A long run of moves is still shown one by one.
    constexpr Duration least{30};
    const Players& players = history.record().players;
    Duration left = longest_wait;
    for (int depth = history.depth() - 1; depth >= 0 && left > least; --depth) {
        if (players[history.step(depth).seat].acts_freely()) break;
        left -= history.step(depth).thought;
    }
    // Nearly one share is kept back, for a computer that moves twice.
    const auto computers = std::ssize(players) - free_actors(players).size();
    return std::max(least, left * 5 / (5 * computers + 4));
}

}  // namespace

int moves_expected(const Standing& now, Seat seat) {
    // In a game that fills a board, the choices left say how long it may yet last.
    constexpr int fewest = 25;
    const auto legal = now.state().legal_actions(seat);
    return std::max(fewest, legal ? static_cast<int>(legal->size()) / 2 : 0);
}

Duration time_for_move(const History& history, Seat seat, Duration most,
                       std::optional<Duration> longest_wait) {
    if (const auto& left = history.now().time_left(seat)) {
        most = std::min(most, share_of_clock(history, seat, *left));
    }
    const Record& record = history.record();
    if (longest_wait && record.game->pace != Pace::real_time &&
        !free_actors(record.players).empty()) {
        most = std::min(most, share_of_wait(history, *longest_wait));
    }
    return most;
}

}  // namespace parlour
