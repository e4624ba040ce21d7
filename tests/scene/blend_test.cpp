#include "scene/blend.h"

#include <gmock/gmock.h>

namespace parlour::scene {
namespace {

constexpr ItemId piece = item_id(1);
constexpr ItemId other_id = item_id(2);

Item at(double x, ItemId id, std::string_view art = "black.svg") {
    return {{x, 0, 1, 1}, Sprite{art}, id};
}

TEST(Blend, AnItemThatKeepsItsIdGlides) {
    const Items from{at(0, piece)};
    const Items to{at(4, piece)};
    EXPECT_EQ(blend(from, to, 0), from);
    EXPECT_EQ(blend(from, to, 0.5), Items{at(2, piece)});
    EXPECT_EQ(blend(from, to, 1), to);
}

TEST(Blend, ANewItemSlidesFromTheOneThatItWas) {
    Item moved = at(4, other_id);
    moved.came_from = piece;
    const Items halfway = blend({at(0, piece)}, {moved}, 0.5);
    ASSERT_EQ(halfway.size(), 1U);
    EXPECT_EQ(halfway[0].box.x, 2);
    EXPECT_EQ(halfway[0].opacity, 1);
}

TEST(Blend, OthersFadeInAndOutUnlessTheyHaveNoId) {
    const Items early = blend({at(0, piece), at(1, no_id)}, {at(2, other_id), at(3, no_id)}, 0.25);
    ASSERT_EQ(early.size(), 3U);
    EXPECT_EQ(early[0].id, other_id);
    EXPECT_LT(early[0].opacity, 0.25);
    EXPECT_EQ(early[1], at(3, no_id));
    EXPECT_EQ(early[2].id, piece);
    EXPECT_DOUBLE_EQ(early[2].opacity, 1 - early[0].opacity);
}

TEST(Blend, AFlipNarrowsAndChangesFaceOnItsEdge) {
    Item white = at(0, piece, "white.svg");
    white.flips = true;
    const Item before = blend({at(0, piece)}, {white}, 0.45).at(0);
    const Item after = blend({at(0, piece)}, {white}, 0.55).at(0);
    EXPECT_EQ(before.look, at(0, piece).look);
    EXPECT_EQ(after.look, white.look);
    EXPECT_LT(before.box.width, 0.3);
    EXPECT_EQ(before.box.height, 1);
}

TEST(Blend, ADelayedItemWaitsAndStillArrives) {
    Item late = at(4, piece);
    late.delay = 0.5;
    EXPECT_EQ(blend({at(0, piece)}, {late}, 0.5).at(0).box.x, 0);
    EXPECT_EQ(blend({at(0, piece)}, {late}, 0.75).at(0).box.x, 2);
}

TEST(Blend, ATurnGoesTheShortWayRound) {
    Item from = at(0, piece);
    Item to = from;
    from.rotation = 270;
    EXPECT_EQ(blend({from}, {to}, 0.5).at(0).rotation, -45);
}

}  // namespace
}  // namespace parlour::scene
