#include "games/minesweeper/solver/guess.h"

#include <cmath>
#include <tuple>

namespace parlour::minesweeper {
namespace {

constexpr int most_candidates = 24;
/// A guess that frees a cell is worth a little more than its safety, for what that cell will show.
constexpr double progress_bonus = 1.05;

/// The chance of surviving the move after `odds`, with the bonus if that is certain.
double next_safety(const Logic& logic, const Odds& odds) {
    double least = 1;
    for (const Cell cell : logic.size()) {
        if (logic.verdict(cell) == Verdict::unknown) least = std::min(least, odds.risks[cell]);
    }
    const bool cleared = least == 1;
    return least == 0 || cleared ? progress_bonus : 1 - least;
}

/// Averages next_safety() over the numbers that `cell` may show. Empty if thinking ran out.
std::optional<double> promise(const Logic& logic, Count layouts, Cell cell, Thinking& thinking) {
    const int proven =
        static_cast<int>(std::ranges::count(neighbours(logic.size(), cell), Verdict::mine,
                                            [&](Cell near) { return logic.verdict(near); }));
    double sum = 0;
    for (int more = logic.unknown_around(cell).size(); more >= 0; --more) {
        Logic supposed = logic;
        supposed.reveal(cell, proven + more);
        const auto odds = exact_odds(supposed, thinking);
        if (!odds) return std::nullopt;
        if (odds->layouts == 0) continue;
        sum += static_cast<double>(odds->layouts / layouts) * next_safety(supposed, *odds);
    }
    return sum;
}

}  // namespace

Cell opening_cell(Size size) {
    const auto inset = [](int length) { return length < 16 ? 2 : 3; };
    return {inset(size.width), inset(size.height)};
}

std::vector<Cell> by_risk(const Logic& logic, const Risks& risks) {
    constexpr double precision = 1e14;  // Risks that differ only by rounding are equal.
    std::vector<std::tuple<long long, int, Cell>> ranked;
    for (const Cell cell : logic.size()) {
        if (logic.verdict(cell) != Verdict::unknown) continue;
        ranked.emplace_back(std::llround(risks[cell] * precision),
                            logic.unknown_around(cell).size(), cell);
    }
    std::ranges::sort(ranked);
    std::vector<Cell> cells;
    cells.reserve(ranked.size());
    for (const auto& entry : ranked) cells.push_back(std::get<Cell>(entry));
    return cells;
}

Cell farsighted_guess(const Logic& logic, const Odds& odds, Thinking& thinking) {
    std::vector<Cell> candidates = by_risk(logic, odds.risks);
    candidates.resize(std::min<std::size_t>(candidates.size(), most_candidates));
    Cell best = candidates.front();
    double best_promise = 0;
    for (const Cell cell : candidates) {
        if ((1 - odds.risks[cell]) * progress_bonus <= best_promise) break;
        const auto value = promise(logic, odds.layouts, cell, thinking);
        if (!value) break;
        if (*value <= best_promise) continue;
        best = cell;
        best_promise = *value;
    }
    return best;
}

}  // namespace parlour::minesweeper
