#include "games/minesweeper/solver/endgame.h"

#include <gmock/gmock.h>

#include "games/minesweeper/laid.h"

namespace parlour::test {
namespace {

using namespace minesweeper;

constexpr Size small_field{5, 5};

/// Every set of mines on the covered cells that shows the same numbers, as a deal.
void list_layouts(const Sight& sight, int from, std::vector<Cell>& mines,
                  std::vector<std::string>& found) {
    const bool complete = std::ssize(mines) == sight.mine_count;
    for (const Cell cell : small_field) {
        if (sight.tiles[cell].cover != Cover::open) continue;
        const auto around =
            std::ranges::count_if(mines, [cell](Cell mine) { return touches(mine, cell); });
        const int number = sight.tiles[cell].number;
        if (around > number || (complete && around < number)) return;
    }
    if (complete) {
        std::vector<std::string> names(mines.size());
        std::ranges::transform(mines, names.begin(), cell_name);
        return found.push_back(join(names, " "));
    }
    for (int index = from; index < small_field.area(); ++index) {
        if (sight.tiles.values()[index].cover == Cover::open) continue;
        mines.push_back(small_field.cell(index));
        list_layouts(sight, index + 1, mines, found);
        mines.pop_back();
    }
}

/// In how many of the layouts a level clears the field.
int wins_of(int level, const std::vector<std::string>& layouts) {
    return static_cast<int>(std::ranges::count_if(layouts, [level](const std::string& mines) {
        History history = laid(small_field, mines, "a1");
        while (!history.now().over()) {
            Thinking thinking(level, 1, {}, frozen_clock());
            history.take({.text = history.record().game->bot(history.now().observe(0), thinking)});
        }
        return winners_of(history) == SeatSet{0};
    }));
}

TEST(MinesweeperEndgame, ItWinsJustAsOftenAsItSaysAndNoLessThanByTheOdds) {
    int compared = 0;
    int gained = 0;
    for (Seed seed = 1; compared < 8; ++seed) {
        const Sight sight = sight_of(played("minesweeper", "width=5 height=5 mines=4", "a1", seed));
        if (sight.ended()) continue;
        Thinking thinking(highest_level, 1, {}, frozen_clock());
        Logic logic(sight);
        if (!logic.exhaust(Depth::pairs).empty()) continue;
        const Odds odds = exact_odds(logic, thinking).value();
        const auto has_safe_cell =
            std::ranges::count(odds.risks.values(), 0) > sight.count(Cover::open);
        if (has_safe_cell || odds.layouts > 100) continue;

        std::vector<Cell> mines;
        std::vector<std::string> layouts;
        list_layouts(sight, 0, mines, layouts);
        const int promised = perfect_guess(logic, odds, thinking).value().wins;
        EXPECT_EQ(wins_of(highest_level, layouts), promised) << seed;
        const int by_the_odds = wins_of(highest_level - 1, layouts);
        EXPECT_GE(promised, by_the_odds) << seed;
        gained += promised - by_the_odds;
        ++compared;
    }
    EXPECT_GT(gained, 0);
}

}  // namespace
}  // namespace parlour::test
