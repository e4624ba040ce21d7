#include <gmock/gmock.h>

#include "games/common/drawing/view_board.h"
#include "scene/blend.h"
#include "scene/targeting.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using namespace scene;

Scene scene_after(std::string_view moves, std::string_view settings = "") {
    const History game = played("four-in-a-row", settings, moves);
    return find_game("four-in-a-row")
        .view.draw(game.now().observe(game.now().to_move().first()), {});
}

/// Where the seat's discs are among `items`.
std::vector<Rect> discs_of(const Scene& scene, Seat seat, const Items& items) {
    std::vector<Rect> boxes;
    for (const Item& item : items) {
        if (item.look == Look(scene.seats[seat].piece)) boxes.push_back(item.box);
    }
    return boxes;
}

TEST(FourInARowView, AClickAnywhereInAColumnDropsADiscThere) {
    const Scene scene = scene_after("3 3");
    for (const double y : {-0.7, 0.1, 3.0, 5.5, 6.3}) {
        ASSERT_NE(target_at(scene, {2.5, y}), nullptr) << y;
        EXPECT_EQ(target_at(scene, {2.5, y})->primary, play("3"));
    }
}

TEST(FourInARowView, HoverShowsWhereTheDiscLandsUnlessTheColumnIsFull) {
    const Scene scene = scene_after("1 1 1 1 1 1 3");
    EXPECT_THAT(discs_of(scene, 1, scene.targets[2].preview), testing::Contains(cell_box({2, 4})));
    EXPECT_TRUE(scene.targets[0].preview.empty());
}

TEST(FourInARowView, ADiscFallsFromAboveTheRack) {
    const Scene before = scene_after("3");
    const Scene after = scene_after("3 3");
    const auto height_at = [&](double progress) {
        return discs_of(after, 1, blend(before.items, after.items, progress)).at(0).y;
    };
    EXPECT_LT(height_at(0), -1);
    EXPECT_LT(height_at(0), height_at(0.5));
    EXPECT_EQ(height_at(1), 4);
}

TEST(FourInARowView, DigitsDropDiscsOnlyWhereEachColumnHasOne) {
    const auto has_key = [](char digit, const char* action) {
        return testing::Contains(KeyBinding{.character = digit, .intent = play(action)});
    };
    EXPECT_THAT(scene_after("").keys, has_key('7', "7"));
    EXPECT_THAT(scene_after("", "width=10").keys, has_key('0', "10"));
    EXPECT_THAT(scene_after("", "width=11").keys, testing::Not(has_key('1', "1")));
}

}  // namespace
}  // namespace parlour::test
