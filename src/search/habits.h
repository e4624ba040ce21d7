#pragma once

#include <algorithm>
#include <array>
#include <vector>

/// Reads the patterns of an opponent who chooses in secret.
namespace parlour {

template <class Action>
struct Guess {
    Action action;
    double chance = 0;
};

/// What the opponent will do next if it is repeating itself, in a cycle of any short length.
/// `recent` is newest first, and `variety` is how many actions it would otherwise choose among.
/// The chances leave over the share in which it keeps to no habit.
template <class Action>
[[nodiscard]] std::vector<Guess<Action>> habits(const std::vector<Action>& recent, int variety) {
    constexpr int longest_cycle = 6;
    constexpr double first_odds = 0.04;
    // The share of its turns in which it follows the cycle.
    constexpr std::array loyalties{0.25, 0.55, 0.97};

    const int known = static_cast<int>(recent.size());
    std::vector<Guess<Action>> guesses;
    double total = 1;
    for (int cycle = 1; cycle <= std::min(longest_cycle, known); ++cycle) {
        const double prior = first_odds / cycle;
        double weight = 0;
        for (const double loyalty : loyalties) {
            double odds = prior;
            for (int ago = known - 1 - cycle; ago >= 0; --ago) {
                const bool repeats = recent[ago] == recent[ago + cycle];
                // Never below the prior, since a habit may begin at any time.
                odds = std::max(odds, prior) * (1 - loyalty + (repeats ? loyalty * variety : 0));
            }
            weight += odds * loyalty;
            total += odds;
        }
        guesses.push_back({recent[cycle - 1], weight});
    }
    for (Guess<Action>& guess : guesses) guess.chance /= total;
    return guesses;
}

}  // namespace parlour
