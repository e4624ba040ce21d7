#include <gmock/gmock.h>

#include "games/minesweeper/laid.h"
#include "games/minesweeper/view_colours.h"
#include "scene/targeting.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A wall of mines with a gap at d3, and a mine in the corner behind it.
History walled(std::string_view moves = "") {
    return laid({5, 5}, "d1 d2 d4 d5 e5", "a3", moves);
}

TEST(Minesweeper, AZeroUncoversItsAreaAndTheNumbersAroundIt) {
    EXPECT_THAT(rows_of(walled()), ElementsAre("002##", "002##", "002##", "002##", "002##"));
    EXPECT_THAT(rows_of(walled("d3 e4")), ElementsAre("002##", "002##", "0022#", "002#3", "002##"));
}

TEST(Minesweeper, AFlagTogglesCountsDownAndProtectsItsCell) {
    EXPECT_EQ(rows_of(walled("flag:d3"))[2], "002F#");
    EXPECT_EQ(sight_of(walled("flag:d3")).mines_left(), 4);
    EXPECT_EQ(rows_of(walled("flag:d3 flag:d3")), rows_of(walled()));
    EXPECT_EQ(refusal_of(walled("flag:d3"), "d3"), "d3 is flagged; take the flag off first");
    EXPECT_EQ(refusal_of(walled(), "flag:a1"), "a1 is already uncovered");
    EXPECT_EQ(refusal_of(walled(), "f1"), "f1 is off the board");
}

TEST(Minesweeper, AnOpeningLeavesAFlagStanding) {
    History history = played("minesweeper", "mines=1", "flag:a1 b2");
    EXPECT_EQ(rows_of(history)[0][0], 'F');
    play_moves(history, "flag:a1 a1");
    EXPECT_EQ(rows_of(history)[0][0], '0');
}

TEST(Minesweeper, AChordNeedsAsManyFlagsAsItsNumber) {
    EXPECT_EQ(refusal_of(walled("flag:d1"), "chord:c2"), "the 2 at c2 has 1 flag around it");
    EXPECT_EQ(refusal_of(walled("d3 flag:d2 flag:d4 flag:e2"), "chord:d3"),
              "the 2 at d3 has 3 flags around it");
    EXPECT_EQ(refusal_of(walled(), "chord:d3"), "d3 shows no number yet");
    EXPECT_EQ(refusal_of(walled(), "chord:a1"), "nothing is left to uncover around a1");
    EXPECT_EQ(rows_of(walled("flag:d1 flag:d2 chord:c2"))[2], "0022#");
}

TEST(Minesweeper, AMineLosesAndShowsTheMinesAndTheWrongFlags) {
    for (const char* fatal : {"d2", "chord:c2"}) {
        const History lost = walled(std::string("flag:d1 flag:d3 ") + fatal);
        EXPECT_EQ(winners_of(lost), SeatSet{});
        EXPECT_THAT(rows_of(lost), ElementsAre("002*#", "002*#", "002F#", "002*#", "002**"));
    }
}

TEST(Minesweeper, UncoveringEverySafeCellWinsWithoutFlags) {
    EXPECT_EQ(winners_of(walled("d3 e1 e2 e3")), std::nullopt);
    EXPECT_EQ(winners_of(walled("d3 e1 e2 e3 e4")), SeatSet{0});
}

TEST(Minesweeper, MinesAvoidTheFirstCellAndItsNeighbours) {
    const History full = played("minesweeper", "width=5 height=5 mines=16", "b2");
    EXPECT_THAT(rows_of(full), ElementsAre("002**", "003**", "235**", "*****", "*****"));
    EXPECT_EQ(winners_of(full), SeatSet{0});
}

TEST(Minesweeper, TheClockStartsAtTheFirstUncovering) {
    EXPECT_FALSE(played("minesweeper", "", "flag:a1").now().state().clock_runs());
    EXPECT_TRUE(played("minesweeper", "", "flag:a1 e5").now().state().clock_runs());
}

TEST(Minesweeper, TheSightHoldsNoMineDuringPlay) {
    EXPECT_TRUE(sight_of(walled()) == sight_of(laid({5, 5}, "d1 d2 d4 d5 e1", "a3")));
}

TEST(Minesweeper, TooManyMinesAreRefused) {
    EXPECT_EQ(error_of([] { std::ignore = record_of("minesweeper", "width=9 height=9 mines=73"); }),
              "mines must be a whole number from 1 to 72, not 73");
}

TEST(Minesweeper, ANoGuessFieldThatCannotBeFoundIsRefusedAndChangesNothing) {
    History history(record_of("minesweeper", "width=30 height=16 mines=200 no-guess=true"));
    EXPECT_THAT(error_of([&] { play_moves(history, "o8"); }), HasSubstr("needs no guess"));
    EXPECT_EQ(history.length(), 0);
    EXPECT_FALSE(history.now().state().clock_runs());
}

TEST(Minesweeper, ADamagedDealIsRefusedWithItsCause) {
    const auto refusal = [](const char* mines) {
        return error_of([&] { laid({5, 5}, mines, "a1"); });
    };
    EXPECT_THAT(refusal("e5 e5"), HasSubstr("two mines at e5"));
    EXPECT_THAT(refusal("f5"), HasSubstr("not on the board"));
    EXPECT_THAT(refusal("b2"), HasSubstr("too near"));
    Record record = walled().record();
    record.tree.step(record.tip).deal = "e5";
    EXPECT_THAT(error_of([&] { History{record}; }), HasSubstr("should be 5 mines, not 1"));
}

TEST(Minesweeper, OnlyAWinIsRankedAndItShowsSizeAndMines) {
    const Ranking& ranking = *find_game("minesweeper").model.ranking;
    EXPECT_FALSE(ranking.judge(walled("d1").now().observe(0), {}));
    EXPECT_TRUE(ranking.judge(walled("d3 e1 e2 e3 e4").now().observe(0), {}));
    const Options expert = find_game("minesweeper").model.options.resolve({}, "expert");
    EXPECT_EQ(english(ranking.columns.at(0).cell(expert, 0)), "30 × 16");
    EXPECT_EQ(english(ranking.columns.at(1).cell(expert, 0)), "99");
}

scene::Scene scene_of(const History& history) {
    return find_game("minesweeper").view.draw(history.now().observe(0), {});
}

TEST(MinesweeperView, ButtonsUncoverFlagAndChord) {
    const scene::Scene drawn = scene_of(walled("flag:d1 flag:d2"));
    const scene::Target& covered = *target_at(drawn, {3.5, 2.5});
    EXPECT_EQ(covered.primary, scene::play("d3"));
    EXPECT_EQ(covered.secondary, scene::play("flag:d3"));
    const scene::Target& number = *target_at(drawn, {2.5, 1.5});
    EXPECT_EQ(number.primary, scene::play("chord:c2"));
    EXPECT_EQ(number.middle, number.primary);
    EXPECT_EQ(number.preview, covered.preview);
    EXPECT_EQ(english(drawn.facts.at(0).value), "3");
}

TEST(MinesweeperView, ALossTellsTheFatalMineFromTheOthersAndWrongFlagsFromRight) {
    const scene::Scene drawn = scene_of(walled("flag:d1 flag:d3 d2"));
    std::vector<std::string> labels;
    for (const double y : {0.5, 1.5, 2.5, 3.5}) {
        labels.push_back(english(target_at(drawn, {3.5, y})->label));
    }
    EXPECT_THAT(labels,
                ElementsAre("d1, flagged", "d2, exploded mine", "d3, wrongly flagged", "d4, mine"));
}

TEST(MinesweeperView, TextIsReadableInBothThemes) {
    namespace colours = minesweeper::colours;
    for (const auto theme : {scene::Theme::light, scene::Theme::dark}) {
        EXPECT_GE(contrast(colours::on_slab, colours::slab, theme), 4.5);
        for (const scene::Colour number : colours::numbers) {
            for (const scene::Colour ground : colours::ground) {
                EXPECT_GE(contrast(number, ground, theme), 4.5);
            }
        }
    }
}

}  // namespace
}  // namespace parlour::test
