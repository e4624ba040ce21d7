#include <gmock/gmock.h>

#include "games/minesweeper/laid.h"
#include "games/minesweeper/solver/odds.h"
#include "support/advice.h"
#include "table/tutor.h"

namespace parlour::test {
namespace {

using namespace minesweeper;
using testing::HasSubstr;

bool autopilot_wins(History history, int level) {
    for (int moves = 0; !history.now().over(); ++moves) {
        if (moves == history.record().game->length_cap) {
            ADD_FAILURE() << "the autopilot goes round in circles";
            return false;
        }
        history.take({.text = best_of(history, level, moves)});
    }
    return winners_of(history) == SeatSet{0};
}

void scatter_flags(History& history, int count, Random& random) {
    const Sight sight = sight_of(history);
    for (int tries = 0; tries < count; ++tries) {
        const Cell cell = sight.size().cell(random.below(sight.size().area()));
        if (sight.tiles[cell].cover == Cover::open || history.now().over()) continue;
        history.take({.text = move_name({Move::Kind::flag, cell})});
    }
}

/// Tries every way to lay the mines on the covered cells.
class BruteForce {
public:
    explicit BruteForce(Sight sight) : sight_(std::move(sight)), hits_(sight_.size()) { lay(0); }

    [[nodiscard]] int layouts() const { return layouts_; }
    [[nodiscard]] double risk(Cell cell) const { return 1.0 * hits_[cell] / layouts_; }

private:
    void lay(int from) {
        if (std::ssize(mines_) == sight_.mine_count) return count_if_it_fits();
        for (int index = from; index < sight_.size().area(); ++index) {
            if (sight_.tiles.values()[index].cover == Cover::open) continue;
            mines_.push_back(sight_.size().cell(index));
            lay(index + 1);
            mines_.pop_back();
        }
    }

    void count_if_it_fits() {
        for (const Cell cell : sight_.size()) {
            if (sight_.tiles[cell].cover != Cover::open) continue;
            int around = 0;
            for (const Cell mine : mines_) around += touches(mine, cell) ? 1 : 0;
            if (around != sight_.tiles[cell].number) return;
        }
        ++layouts_;
        for (const Cell mine : mines_) ++hits_[mine];
    }

    Sight sight_;
    std::vector<Cell> mines_;
    Grid<int> hits_;
    int layouts_ = 0;
};

TEST(MinesweeperSolver, DeductionsAndOddsAgreeWithTryingEveryLayout) {
    int compared = 0;
    for (Seed seed = 1; seed <= 40; ++seed) {
        History history = played("minesweeper", "width=5 height=5 mines=5", "a1", seed);
        for (int clicks = 0; clicks < 3 && !history.now().over(); ++clicks) {
            // The far corner first, so that the frontier often has two components.
            const bool leap = refusal_of(history, "e5").empty();
            history.take({.text = leap ? "e5" : hint_for(history).action});
            if (history.now().over()) break;
            const BruteForce truth(sight_of(history));
            for (const bool deduce_first : {false, true}) {
                Logic logic(sight_of(history));
                if (deduce_first) logic.exhaust(Depth::pairs);
                Thinking thinking = unhurried();
                const Odds odds = exact_odds(logic, thinking).value();
                EXPECT_NEAR(static_cast<double>(odds.layouts), truth.layouts(), 1e-6);
                for (const Cell cell : logic.size()) {
                    ASSERT_NEAR(odds.risks[cell], truth.risk(cell), 1e-9) << seed;
                }
            }
            ++compared;
        }
    }
    EXPECT_GT(compared, 50);
}

/// A 2 on every other cell of every other row ties the whole field into one component.
Sight lattice() {
    Sight sight{Grid<Tile>({50, 50}), 480};
    for (const Cell cell : sight.size()) {
        if (cell.x % 2 == 1 && cell.y % 2 == 1) sight.tiles[cell] = {Cover::open, 2};
    }
    return sight;
}

TEST(MinesweeperSolver, ATangleIsGivenUpAfterBoundedWorkAndTheHintAdmitsIt) {
    const Observation seen{.viewer = 0, .sight = std::make_shared<SightOf<Sight>>(lattice())};
    Thinking thinking = unhurried();
    EXPECT_THAT(english(find_game("minesweeper").model.tutor().hint(seen, thinking).reason),
                HasSubstr("too tangled"));
    EXPECT_LT(thinking.nodes(), 100'000U);
}

TEST(MinesweeperSolver, OddsHoldOnTheLargestField) {
    Logic logic({50, 50}, 1250);
    logic.reveal({9, 9}, 2);
    Thinking thinking = unhurried();
    const Risks risks = exact_odds(logic, thinking).value().risks;
    EXPECT_NEAR((risks[{8, 8}]), 0.25, 1e-9);
    EXPECT_NEAR((risks[{0, 0}]), 1248.0 / 2491, 1e-9);
}

TEST(MinesweeperAutopilot, NeverLosesANoGuessFieldWhateverTheFlagsSay) {
    Random random(2);
    for (const char* field :
         {"width=5 height=5 mines=8", "mines=30", "mines=50", "width=30 height=16 mines=99"}) {
        for (Seed seed = 1; seed <= 8; ++seed) {
            History history =
                played("minesweeper", std::string("no-guess=true ") + field, "b3", seed);
            scatter_flags(history, 20, random);
            EXPECT_TRUE(autopilot_wins(history, seed % 2 == 0 ? 6 : 3)) << field << ", " << seed;
        }
    }
}

TEST(MinesweeperAutopilot, TheLargestNoGuessFieldIsDealtAndCleared) {
    EXPECT_TRUE(autopilot_wins(
        played("minesweeper", "width=50 height=50 mines=500 no-guess=true", "ax50"), 6));
}

TEST(MinesweeperAutopilot, EveryLevelFinishesAmongWrongFlagsAndTheTopBeatsTheBottom) {
    Random random(3);
    std::array<int, highest_level + 1> wins{};
    for (int level = lowest_level; level <= highest_level; ++level) {
        for (Seed seed = 1; seed <= 30; ++seed) {
            History history(record_of("minesweeper", "mines=20", seed));
            scatter_flags(history, 60, random);
            wins[level] += autopilot_wins(history, level) ? 1 : 0;
        }
    }
    EXPECT_GT(wins[highest_level], wins[lowest_level] + 5);
}

/// The numbers beside the covered column read 1 1 2 1 1.
History wall_of_pairs(std::string_view moves = "") {
    return laid({5, 5}, "e2 e4", "a1", moves);
}

TEST(MinesweeperAutopilot, FlagsWhatItProves) {
    EXPECT_EQ(best_of(wall_of_pairs("e1"), 6), "flag:e2");
}

TEST(MinesweeperHint, GivesTheSimplestReason) {
    const auto reason = [](const History& history) { return english(hint_for(history).reason); };
    EXPECT_EQ(reason(played("minesweeper", "", "")), "c3 is safe: the first cell is never a mine");
    EXPECT_EQ(reason(wall_of_pairs()),
              "e3 is safe: the 1 at d4 must have its remaining mines in the cells that it shares "
              "with the 1 at d5");
    EXPECT_EQ(reason(wall_of_pairs("e1 e3")), "e5 is safe: the 1 at d5 must have its mine at e4");
    EXPECT_EQ(reason(laid({5, 5}, "d4 d5 e4", "a1")),
              "e5 is safe: the numbers account for every mine");
}

TEST(MinesweeperHint, PointsOutAWrongFlag) {
    const Hint hint = hint_for(wall_of_pairs("e1 e3 flag:e5"));
    EXPECT_EQ(hint.action, "flag:e5");
    EXPECT_THAT(english(hint.reason), HasSubstr("take its flag off"));
}

TEST(MinesweeperHint, GivesTheChanceWhenOnlyAGuessIsLeft) {
    EXPECT_EQ(english(hint_for(laid({5, 5}, "d3 e3 d4 d5 e5", "a1")).reason),
              "no cell is sure to be safe; e4 is least risky, at 50% for a mine");
}

TEST(MinesweeperHint, ACellCalledSafeIsSafe) {
    int by_counting_layouts = 0;
    for (Seed seed = 1; seed <= 60; ++seed) {
        History history(record_of("minesweeper", "mines=22", seed));
        while (!history.now().over()) {
            const Hint hint = hint_for(history);
            const std::string reason = english(hint.reason);
            history.take({.text = hint.action});
            if (!reason.starts_with(hint.action + " is safe")) continue;
            ASSERT_NE(winners_of(history), SeatSet{}) << reason;
            if (reason.find("no way to lay") != std::string::npos) ++by_counting_layouts;
        }
    }
    EXPECT_GT(by_counting_layouts, 0);
}

}  // namespace
}  // namespace parlour::test
