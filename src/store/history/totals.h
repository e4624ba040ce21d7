#pragma once

#include "store/history/entry.h"

namespace parlour::history {

/// The best result that would rank: the most points, and of equals the shortest time.
struct Best {
    std::int64_t points = 0;
    Duration time{};

    bool operator==(const Best&) const = default;
};

/// Running totals over some games. They are stored, so that no page has to read every game.
struct Totals {
    /// The letters of `recent`, which are stored.
    static constexpr char won = 'w';
    static constexpr char won_with_help = 'h';
    static constexpr char drawn = 'd';
    static constexpr char lost = 'l';
    static constexpr std::size_t most_recent = 100;

    int kept = 0;   ///< With practice, which counts in none of the others.
    int games = 0;  ///< With those that are neither won, drawn nor lost.
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int helped = 0;
    int streak = 0;  ///< Wins in a row. One with help neither lengthens nor ends it.
    int best_streak = 0;
    std::optional<Best> best;
    GameId latest = 0;
    std::string recent;  ///< The latest wins, draws and losses, oldest first.

    /// Entries must come oldest first.
    void add(const Entry& entry);
    /// From 0 to 100; empty if nothing has been won, drawn or lost.
    [[nodiscard]] std::optional<int> percent_won() const;

    bool operator==(const Totals&) const = default;
};

}  // namespace parlour::history
