#include <gmock/gmock.h>

#include "games/common/drawing/view_board.h"
#include "scene/targeting.h"
#include "set_up.h"

namespace parlour::test {
namespace {

using namespace scene;

const GameView& view() {
    return find_game("tricky-five").view;
}

/// Of the cross on this cell; 0 if there is none.
double opacity_at(const Scene& scene, Cell cell) {
    for (const Item& item : scene.items) {
        if (item.box == cell_box(cell) && item.look == Look(scene.seats[0].piece)) {
            return item.opacity;
        }
    }
    return 0;
}

TEST(TrickyFiveView, ACellSaysWhatItWouldCost) {
    const Scene scene = view().draw(tricky_set_up("a1 b1 a3 b3 c3", "").now().observe(0), {});
    const auto label_of = [&](Cell cell) {
        return english(target_at(scene, cell_centre(cell))->label);
    };
    EXPECT_EQ(label_of({2, 0}), "c1, empty, costs 1 mark");
    EXPECT_EQ(label_of({3, 2}), "d3, empty, costs 2 marks");
    EXPECT_EQ(label_of({4, 2}), "e3, empty");
    EXPECT_EQ(label_of({0, 0}), "a1, X");
    EXPECT_EQ(target_at(scene, {2.5, 0.5})->primary, play("c1"));
}

TEST(TrickyFiveView, AnErasedMarkIsShownWholeAndThenVanishing) {
    for (Seed seed = 0; seed < 8; ++seed) {
        const History before = tricky_set_up("a1 b1 c1", "", seed);
        const History after = then(before, "d1");
        const auto frames = view().animate(before.now().observe(0), after.now().observe(0), {});
        const auto sight = tricky_sight(after);
        ASSERT_GT(frames.size(), 2U);
        for (const Cell cell : sight.penalties[0].erased) {
            EXPECT_EQ(opacity_at(frames.front().scene, cell), 1);
            EXPECT_LT(opacity_at(frames.back().scene, cell), 0.5);
            EXPECT_LT(opacity_at(view().draw(after.now().observe(0), {}), cell), 0.2);
        }
    }
}

TEST(TrickyFiveView, AFreeMoveNeedsNoFramesAndATraceLastsUntilItsSeatMovesAgain) {
    const History erased = then(tricky_set_up("a1 b1", ""), "c1");
    const Cell cell = tricky_sight(erased).penalties[0].erased.at(0);
    const History replied = then(erased, "j10");
    EXPECT_TRUE(view().animate(erased.now().observe(0), replied.now().observe(0), {}).empty());
    EXPECT_GT(opacity_at(view().draw(replied.now().observe(0), {}), cell), 0);
    EXPECT_EQ(opacity_at(view().draw(then(replied, "e5").now().observe(0), {}), cell), 0);
}

}  // namespace
}  // namespace parlour::test
