#include <gmock/gmock.h>

#include "games/filler/view_legend.h"
#include "games/filler/view_map.h"
#include "games/filler/view_style.h"
#include "scene/targeting.h"
#include "support/games.h"
#include "support/positions.h"

namespace parlour::test {
namespace {

using namespace filler;
using namespace scene;

constexpr const char* wide = "map=data:12222/33334/33334/55556";

Observation seen_after(const char* moves) {
    return test::seen_in(played("filler", wide, moves));
}

TEST(FillerView, ACellAButtonAndADigitAllChooseAColour) {
    const Scene scene = find_game("filler").view.draw(seen_after(""), {});
    EXPECT_EQ(target_at(scene, {2.5, 1.5})->primary, play("3"));
    EXPECT_EQ(target_at(scene, Legend({5, 4}, 6).button(4).centre())->primary, play("4"));
    ASSERT_EQ(scene.keys.size(), 6U);
    for (const KeyBinding& key : scene.keys) EXPECT_EQ(key.intent, play({key.character}));
}

TEST(FillerView, OnlyTheMoversCornerIsLit) {
    const auto glow = [](const char* moves, Seat seat) {
        const Scene scene = find_game("filler").view.draw(seen_after(moves), {});
        return std::ranges::find(scene.items, item_id(lamp_kind, seat), &Item::id)->opacity;
    };
    EXPECT_EQ(std::pair(glow("", 0), glow("", 1)), std::pair(1.0, 0.0));
    EXPECT_EQ(std::pair(glow("3", 0), glow("3", 1)), std::pair(0.0, 1.0));
}

TEST(FillerView, TheShoreRunsRoundTheArea) {
    const Board board(read_map("1123/1234/3455/2556"), 2);
    EXPECT_EQ(shore_of(board, 0).points,
              (std::vector<Point>{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}}));
    EXPECT_EQ(shore_of(board, 1).points,
              (std::vector<Point>{{4, 4}, {3, 4}, {3, 3}, {4, 3}, {4, 4}}));
}

TEST(FillerView, TheChangeOverShowsTheFirstRoundsResult) {
    const auto animate = find_game("filler").view.animate;
    EXPECT_TRUE(animate(seen_after("3 5"), seen_after("3 5 2"), {}).empty());
    std::vector<std::string> prompts;
    for (const Frame& frame : animate(seen_after("3 5 2"), seen_after("3 5 2 4"), {})) {
        prompts.push_back(english(frame.scene.prompt));
    }
    EXPECT_THAT(prompts, testing::IsSupersetOf(
                             {"End of round 1: 13 – 7", "Round 2: the corners trade places"}));
}

}  // namespace
}  // namespace parlour::test
