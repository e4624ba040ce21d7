#include <gmock/gmock.h>

#include "scene/blend.h"
#include "scene/targeting.h"
#include "support/games.h"
#include "support/positions.h"

namespace parlour::dots_and_boxes {
namespace {

using namespace scene;

const GameView& sheet_view() {
    return find_game("dots-and-boxes").view;
}

Observation seen_after(std::string_view moves) {
    return test::seen_in(test::played("dots-and-boxes", "size=4", moves));
}

/// Dot a1 is at (0.5, 0.5).
Intent click(Point place, std::string_view moves = "", std::string_view held = "") {
    const Scene scene = sheet_view().draw(seen_after(moves), {.draft = held});
    const Target* target = target_at(scene, place);
    return target ? target->primary : Intent{};
}

TEST(DotsAndBoxesView, AClickWellOffALineStillDrawsIt) {
    for (const Point place : {Point{1, 1.5}, {1, 1.22}, {1, 1.78}, {0.67, 1.5}, {1.33, 1.5}}) {
        EXPECT_EQ(click(place), play("a2-b2"));
    }
    EXPECT_EQ(click({0.22, 1}), play("a1-a2"));
}

TEST(DotsAndBoxesView, AClickInABoxDrawsOnlyAFourthSide) {
    EXPECT_EQ(click({1, 1}, "a1-b1 a1-a2"), Intent{});
    EXPECT_EQ(click({1, 1}, "a1-b1 a1-a2 b1-b2"), play("a2-b2"));
}

TEST(DotsAndBoxesView, OneDotAndThenTheNextDrawALine) {
    EXPECT_EQ(click({1.5, 1.5}), draft("b2"));
    EXPECT_EQ(click({0.5, 1.8}, "", "b2"), play("a2-b2"));
    EXPECT_EQ(click({1.5, 1.5}, "", "b2"), draft(""));
    EXPECT_EQ(click({3.5, 3.5}, "", "b2"), draft("d4"));
}

TEST(DotsAndBoxesView, TwoArrowKeysLeadFromALineAcrossToALineDown) {
    const Scene scene = sheet_view().draw(seen_after(""), {});
    const Target* dot = next_target(scene, {2, 1.5}, Direction::right);
    EXPECT_EQ(next_target(scene, dot->box.centre(), Direction::down)->primary, play("c2-c3"));
}

TEST(DotsAndBoxesView, ANewLineGrowsFromItsFirstDot) {
    const auto frames = sheet_view().animate(seen_after(""), seen_after("b2-c2"), {});
    ASSERT_EQ(frames.size(), 1U);
    const Items end = sheet_view().draw(seen_after("b2-c2"), {}).items;
    const Rect half = blend(frames[0].scene.items, end, 0.5).front().box;
    EXPECT_DOUBLE_EQ(half.x, end.front().box.x);
    EXPECT_NEAR(half.width, end.front().box.width - 0.5, 1e-9);
}

}  // namespace
}  // namespace parlour::dots_and_boxes
