#pragma once

#include "store/history/totals.h"
#include "table/setup.h"

namespace parlour::history {

/// The totals of one game, or of one level of a game.
struct Part {
    std::string game;
    std::optional<Level> level;
    Totals totals;
};

/// One figure for each of the latest games, oldest first.
struct Progress {
    enum class Measure {
        percent_won,  ///< Of this game and those just before it, `window` in all. A draw is half.
        points,
        seconds
    };
    static constexpr int window = 10;
    static constexpr int most_games = 60;

    struct Point {
        double value = 0;
        Result result = Result::played;
    };

    Measure measure = Measure::percent_won;
    std::vector<Point> points;
    double ceiling = 100;  ///< A round number that no value is above.
};

struct NextLevel {
    int level = lowest_level;
    Message reason;
};

/// Of one game, or of all together.
struct Statistics {
    Totals totals;
    std::vector<Part> parts;  ///< A game's levels from the easiest, or the games, latest first.
    Progress progress;
    std::optional<NextLevel> next_level;  ///< For a game that has been played against a level.
};

[[nodiscard]] Progress progress_in_results(const Totals& totals);
/// For a game whose runs are scored. `entries` are the latest first.
[[nodiscard]] Progress progress_in_runs(const std::vector<Entry>& entries);
/// Goes by the level that was last played.
[[nodiscard]] std::optional<NextLevel> next_level_after(const std::vector<Part>& levels);
/// The first person keeps their seat, and computers of this level take all the others.
[[nodiscard]] Setup at_level(Setup setup, int level);

}  // namespace parlour::history
