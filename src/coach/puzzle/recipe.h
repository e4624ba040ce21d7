#pragma once

#include <limits>

#include "coach/puzzle/goal.h"

namespace parlour::coach {

/// What puzzle.txt says.
struct Recipe {
    std::string_view settings;
    int level = 3;
    int random_opening = 0;  ///< Actions, for a computer whose games are too much alike.
    int longest_game = 100;
    Goal goal;
    /// The puzzle is looked for this many actions before the end of the game.
    int fewest_left = 1;
    int most_left = std::numeric_limits<int>::max();
    Message task;
};

/// The recipe points into `text`. Throws an Error that names the line at fault.
[[nodiscard]] Recipe read_recipe(std::string_view text);

}  // namespace parlour::coach
