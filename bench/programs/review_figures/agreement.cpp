#include <cmath>

#include <fmt/core.h>

#include "coach/review/review.h"
#include "coach/review/tactics.h"
#include "review_figures/figures.h"
#include "review_figures/self_play.h"

namespace parlour::figures {
namespace {

/// It gives a search 115,000 nodes, and a second look twice as many.
constexpr Duration looks{30'000};

struct Share {
    int hits = 0;
    int count = 0;

    void add(bool hit) {
        hits += hit ? 1 : 0;
        ++count;
    }
    /// With the 95% interval of Agresti and Coull.
    [[nodiscard]] std::string text() const {
        const double middle = (hits + 2.0) / (count + 4);
        return fmt::format("{} of {}, {:.1f} ± {:.0f}%", hits, count,
                           100.0 * hits / std::max(count, 1),
                           196 * std::sqrt(middle * (1 - middle) / (count + 4)));
    }
};

double exact_points(const GameModel& game, const Standing& now, Seat seat) {
    if (now.over()) return points_in(now, seat);
    const Seat mover = now.to_move().first();
    Thinking thinking(highest_level, 0, {}, [] { return Duration{}; });
    const Solution solution = game.solve(now.observe(mover), thinking).value();
    const double points = (std::clamp(solution.score, -1, 1) + 1) / 2.0;
    return mover == seat ? points : 1 - points;
}

/// Equal players of some skill lead up to it, so that many positions are close.
History position_with_a_choice(const Record& start, int moves, Random& random) {
    while (true) {
        History game(start);
        const int level = random.between(3, 5);
        while (!game.now().over() && game.depth() < moves) play_a_move(game, level, random);
        if (!game.now().over() && coach::choices_in(game.now()).size() > 1) return game;
    }
}

}  // namespace

std::string agreement(const Record& start, int positions, int least_moves, int most_moves,
                      Random& random) {
    if (start.game->solve == nullptr) throw Error(say("{0} cannot be solved", start.game->id));
    Share all;
    Share changed;
    Share kept;
    Share unproved;
    while (all.count < positions) {
        const int moves = random.between(least_moves, most_moves);
        History game = position_with_a_choice(start, moves, random);
        const Seat seat = game.now().to_move().first();
        const double before = exact_points(*start.game, game.now(), seat);
        // The lower levels make the move that is judged, so that enough of the moves are bad.
        play_a_move(game, random.between(1, 4), random);
        const bool changes = exact_points(*start.game, game.now(), seat) < before;

        const coach::ReviewedMove judged = coach::review(game.record(), {.budget = {.time = looks},
                                                                         .clock = counting_clock(),
                                                                         .solves = false,
                                                                         .skipped_moves = moves})
                                               .moves.front();
        const bool agrees = (judged.verdict >= coach::Verdict::mistake) == changes;
        all.add(agrees);
        (changes ? changed : kept).add(agrees);
        if (!judged.exact) unproved.add(agrees);
    }
    return fmt::format(
        "all moves: {}\nmoves that changed the result: {}\nmoves that kept it: {}\n"
        "moves whose loss the search did not prove: {}\n",
        all.text(), changed.text(), kept.text(), unproved.text());
}

}  // namespace parlour::figures
