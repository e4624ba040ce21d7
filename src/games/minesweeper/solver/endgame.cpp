#include "games/minesweeper/solver/endgame.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace parlour::minesweeper {
namespace {

/// A bit for each of the unknown cells.
using Mask = std::uint64_t;
using Layouts = std::vector<Mask>;

constexpr int most_endgame_cells = 64;
constexpr int most_layouts = 1000;
/// Bounds time and memory. A unit is one look at one cell of one layout.
constexpr int most_endgame_work = 6'000'000;
constexpr int endgame_work_per_thought = 256;
/// For making and remembering a set of layouts.
constexpr int work_per_set = 256;

class Endgame {
public:
    Endgame(const Logic& logic, Thinking& thinking) : logic_(logic), thinking_(thinking) {
        for (const Cell cell : logic.size()) {
            if (logic.verdict(cell) == Verdict::unknown) cells_.push_back(cell);
        }
        for (const Cell cell : cells_) around_.push_back(mask_around(cell));
    }

    std::optional<BestGuess> solve() {
        Layouts layouts;
        lay(0, 0, layouts);
        if (gave_up_) return std::nullopt;
        const BestGuess best = best_guess(layouts);
        return gave_up_ || best.wins == 0 ? std::nullopt : std::optional(best);
    }

private:
    [[nodiscard]] int cell_count() const { return static_cast<int>(cells_.size()); }

    [[nodiscard]] Mask mask_around(Cell centre) const {
        Mask mask = 0;
        for (int index = 0; index < cell_count(); ++index) {
            if (touches(centre, cells_[index])) mask |= Mask{1} << index;
        }
        return mask;
    }

    bool spend(int work) {
        work_ += work;
        gave_up_ = gave_up_ || work_ > most_endgame_work ||
                   !thinking_.spend(work / endgame_work_per_thought);
        return !gave_up_;
    }

    /// Whether `wanted` mines can still come to lie in `area`, once `decided` cells are settled.
    [[nodiscard]] static bool can_hold(Mask area, int wanted, Mask mines, int decided) {
        const int laid = std::popcount(area & mines);
        const int room = decided == most_endgame_cells ? 0 : std::popcount(area >> decided);
        return laid <= wanted && wanted <= laid + room;
    }

    /// Adds every layout that agrees with `mines` on the cells before `index`.
    void lay(int index, Mask mines, Layouts& found) {
        if (index == cell_count()) return found.push_back(mines);
        const Mask all = ~Mask{0} >> (most_endgame_cells - cell_count());
        for (const Mask next : {mines, mines | Mask{1} << index}) {
            const auto is_met = [&](Cell clue) {
                return can_hold(mask_around(clue), logic_.lacks(clue), next, index + 1);
            };
            if (spend(work_per_set) && can_hold(all, logic_.unplaced_mines(), next, index + 1) &&
                std::ranges::all_of(logic_.clues_around(cells_[index]), is_met)) {
                lay(index + 1, next, found);
            }
        }
    }

    [[nodiscard]] int number_at(int index, Mask layout) const {
        return std::popcount(layout & around_[index]);
    }

    /// The wins after uncovering a cell, or any lower count if they cannot be more than `to_beat`.
    int wins_after(int index, const Layouts& layouts, int to_beat) {
        std::array<Layouts, neighbour_offsets.size() + 1> by_number;
        int hope = 0;
        for (const Mask layout : layouts) {
            if ((layout >> index & 1) != 0) continue;
            by_number[number_at(index, layout)].push_back(layout);
            ++hope;
        }
        for (const Layouts& part : by_number) {
            if (hope <= to_beat) return 0;
            hope -= static_cast<int>(part.size()) - wins(part);
        }
        return hope;
    }

    int wins(const Layouts& layouts) {
        if (layouts.size() <= 1) return static_cast<int>(layouts.size());
        std::uint64_t key = 0;
        for (const Mask layout : layouts) key += mix(layout + 1);
        if (const auto known = known_.find(key); known != known_.end()) return known->second;
        const int count = best_guess(layouts).wins;
        return known_[key] = count;
    }

    BestGuess best_guess(const Layouts& layouts) {
        const int count = static_cast<int>(layouts.size());
        if (!spend(work_per_set + count * cell_count())) return {};
        std::vector<std::pair<int, int>> risky;  // How many layouts have a mine there, and where.
        for (int index = 0; index < cell_count(); ++index) {
            const auto has_mine = [index](Mask layout) { return (layout >> index & 1) != 0; };
            const auto differs = [&](Mask layout) {
                return number_at(index, layout) != number_at(index, layouts.front());
            };
            const int mined = static_cast<int>(std::ranges::count_if(layouts, has_mine));
            if (mined > 0) {
                risky.emplace_back(mined, index);
            } else if (std::ranges::any_of(layouts, differs)) {
                // News that costs nothing can only help.
                return {cells_[index], wins_after(index, layouts, 0)};
            }
        }
        std::ranges::sort(risky);
        BestGuess best;
        for (const auto& [mined, index] : risky) {
            if (count - mined <= best.wins || gave_up_) break;
            const int found = wins_after(index, layouts, best.wins);
            if (found > best.wins) best = {cells_[index], found};
        }
        return best;
    }

    const Logic& logic_;
    Thinking& thinking_;
    std::vector<Cell> cells_;
    std::vector<Mask> around_;                      ///< By cell.
    std::unordered_map<std::uint64_t, int> known_;  ///< Wins, by the hash of a set of layouts.
    int work_ = 0;
    bool gave_up_ = false;
};

}  // namespace

std::optional<BestGuess> perfect_guess(const Logic& logic, const Odds& odds, Thinking& thinking) {
    if (logic.unknown_count() > most_endgame_cells || odds.layouts > most_layouts)
        return std::nullopt;
    return Endgame(logic, thinking).solve();
}

}  // namespace parlour::minesweeper
