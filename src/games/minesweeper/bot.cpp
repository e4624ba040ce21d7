#include "games/minesweeper/bot.h"

#include "games/minesweeper/solver/endgame.h"
#include "games/minesweeper/solver/guess.h"

namespace parlour::minesweeper {
namespace {

constexpr int level_that_estimates = 2;
constexpr int level_that_pairs = 3;
constexpr int level_that_proves_all = 4;
constexpr int level_that_counts_odds = 5;

/// Of the moves that certainty calls for, the nearest to the last, so that the eye can follow.
std::optional<Move> sure_move(const Sight& sight, const Risks& risks) {
    std::vector<Move> moves;
    for (const Cell cell : sight.size()) {
        const Cover cover = sight.tiles[cell].cover;
        if (risks[cell] == 0 && cover != Cover::open) moves.push_back(sight.step_to_uncover(cell));
        if (risks[cell] == 1 && cover == Cover::covered) moves.push_back({Move::Kind::flag, cell});
    }
    if (moves.empty()) return std::nullopt;
    return std::ranges::min(moves, {}, [&](Move move) { return sight.remoteness(move.cell); });
}

Cell top_guess(const Logic& logic, const Odds& odds, Thinking& thinking) {
    // The quick answer comes first, since the perfect one may use up the time and still fail.
    const Cell likely = farsighted_guess(logic, odds, thinking);
    const auto perfect = perfect_guess(logic, odds, thinking);
    return perfect ? perfect->cell : likely;
}

Move decide(const Sight& sight, Thinking& thinking) {
    const int level = thinking.level();
    if (sight.count(Cover::open) == 0) return sight.step_to_uncover(opening_cell(sight.size()));

    Logic logic(sight);
    logic.exhaust(level >= level_that_pairs ? Depth::pairs : Depth::singles);
    const Risks rough = rough_risks(logic);
    if (const auto move = sure_move(sight, rough)) return *move;

    auto odds = level >= level_that_proves_all ? exact_odds(logic, thinking) : std::nullopt;
    if (odds && odds->layouts == 0) odds.reset();  // Another program sent false numbers.
    if (odds) {
        if (const auto move = sure_move(sight, odds->risks)) return *move;
        if (level == highest_level) return sight.step_to_uncover(top_guess(logic, *odds, thinking));
    }
    std::vector<Cell> cells =
        by_risk(logic, odds && level >= level_that_counts_odds ? odds->risks : rough);
    if (odds) std::erase_if(cells, [&](Cell cell) { return odds->risks[cell] == 1; });
    return sight.step_to_uncover(level >= level_that_estimates ? cells.front()
                                                               : thinking.random().pick(cells));
}

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    return move_name(decide(seen.as<Sight>(), thinking));
}

}  // namespace parlour::minesweeper
