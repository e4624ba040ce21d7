#pragma once

#include "games/common/coaching/chances.h"
#include "games/common/goban/instinct.h"
#include "search/mcts.h"

/// Winning chances from the margins of a tree search's playouts. A few hundred margins say far more
/// than as many wins and losses, and their spread tells how much of the game is still open.
namespace parlour::goban {

struct Margins {
    search::Tally<double> count{};
    search::Tally<double> sum{};
    search::Tally<double> squares{};
};

/// A Simulated game that notes the first seat's margin after each playout.
template <class Game>
struct Measured : Game {
    double (*margin_of)(const Game&);
    Margins* margins;

    double play_out(Random& random, search::Trace& trace) {
        const double reward = Game::play_out(random, trace);
        const double margin = margin_of(*this);
        margins->count.add(1);
        margins->sum.add(margin);
        margins->squares.add(margin * margin);
        return reward;
    }
};

struct Sampled {
    Spot move;
    Appraisal appraisal;  ///< Without its action.
};

/// `scale` is as for chances_with(), in standard deviations of the margin.
template <class Game>
[[nodiscard]] Sampled sample_chances(const Game& game, double (*margin_of)(const Game&),
                                     const search::Candidates& moves, search::TreePolicy policy,
                                     double scale, Thinking& thinking) {
    constexpr int fewest_playouts = 8;
    constexpr std::size_t bytes_per_millisecond = 64 << 10;
    Margins margins;
    const Measured<Game> measured{game, margin_of, &margins};
    const Budget& budget = thinking.budget();
    const std::size_t bytes =
        bytes_per_millisecond * (budget.time.count() + 1) * thinking.threads();
    search::MonteCarlo search(measured, moves, std::min(bytes, budget.memory), policy);
    search.run(most_playouts, thinking);
    for (search::Trace trace; margins.count.get() < fewest_playouts; trace.clear()) {
        Measured<Game>(measured).play_out(thinking.random(), trace);
    }

    const double count = margins.count.get();
    const double mean = margins.sum.get() / count;
    const double spread = std::sqrt(std::max(margins.squares.get() / count - mean * mean, 0.0));
    // Playouts that all agree may still all be wrong by a little.
    const double unit = scale * std::hypot(spread, 0.5);
    const double lead = game.mover() == black ? mean : -mean;
    const double error = spread / std::sqrt(count);
    const double doubt = (chances_with(lead + error, unit) - chances_with(lead - error, unit)) / 2;
    return {static_cast<Spot>(search.verdicts().front().move),
            {.chances = chances_with(lead, unit), .doubt = doubt}};
}

}  // namespace parlour::goban
