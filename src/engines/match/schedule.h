#pragma once

#include "table/computer_seat.h"

namespace parlour::engines {

inline constexpr int most_games = 100'000;

/// The seat that an entrant has in a game. Entrants and games count from 0.
[[nodiscard]] constexpr Seat seat_of(int entrant, int game, int seat_count) {
    return (entrant + game) % seat_count;
}

/// One of several machines' part of a match: every `count`th round, from the `index`th.
struct Shard {
    int index = 0;
    int count = 1;
};

/// The games of a match. A round is one opening, played once from each side. Each game follows from
/// these fields and its number alone, so any thread of any machine may play it.
struct Schedule {
    Record start;  ///< Its players are the entrants, and its seed is the match's.
    /// False if each round gets a seed, and so a deal, of its own.
    bool keeps_board = false;
    std::vector<std::string> openings;  ///< Lists of moves, used in turn; there may be none.
    int chance_moves = 0;               ///< These come after them.

    [[nodiscard]] int seat_count() const { return start.start.seat_count; }
    /// The shard's games, in order.
    [[nodiscard]] std::vector<int> numbers(int games, Shard shard) const;
    /// The game as its players find it.
    [[nodiscard]] Record set_up(int number) const;
    [[nodiscard]] Record play(int number, Services services) const;
};

}  // namespace parlour::engines
