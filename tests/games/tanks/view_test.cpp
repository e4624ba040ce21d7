#include <gmock/gmock.h>

#include "games/tanks/view_battle.h"
#include "games/tanks/view_scenery.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using namespace scene;
using namespace tanks;

const GameView& view() {
    return find_game("tanks").view;
}

Observation seen_after(const char* moves, Seat viewer) {
    return played("tanks", "terrain=flat", moves).now().observe(viewer);
}

KeyBinding binding(const Observation& seen, Key key, std::string_view draft = "") {
    const Scene scene = view().draw(seen, {.draft = draft});
    const auto found = std::ranges::find(scene.keys, key, &KeyBinding::key);
    return found == scene.keys.end() ? KeyBinding{} : *found;
}

TEST(TanksView, HeldKeysAimWithinTheLimitsAndSpaceFires) {
    const Observation seen = seen_after("", 0);
    EXPECT_EQ(binding(seen, Key::left).intent, draft("46/50"));
    EXPECT_EQ(binding(seen, Key::wasd_down).intent, draft("45/45"));
    EXPECT_EQ(binding(seen, Key::wasd_up, "0/98").intent, draft("0/100"));
    EXPECT_EQ(binding(seen, Key::right, "0/98").intent, draft("0/98"));
    EXPECT_EQ(binding(seen, Key::space, "30/70").intent, play("30/70"));
    EXPECT_TRUE(binding(seen, Key::up).auto_repeats);
    EXPECT_FALSE(binding(seen, Key::space).auto_repeats);
    EXPECT_FALSE(binding(seen_after("", 1), Key::space).intent);
}

TEST(TanksView, ASeatsAimStartsFromItsOwnLastShot) {
    EXPECT_EQ(binding(seen_after("61/42", 1), Key::enter).intent, play("135/50"));
    EXPECT_EQ(binding(seen_after("61/42 120/30", 0), Key::enter).intent, play("61/42"));
}

TEST(TanksView, DraggingSetsTheAngleAndThePower) {
    const Observation seen = seen_after("", 0);
    const Point pivot = pivot_of(seen.as<Battle>(), 0);
    EXPECT_TRUE(view().draw(seen, {}).drag_area->contains(pivot));
    EXPECT_EQ(view().drag(seen, {}, pivot + Point{0, -156}), draft("90/50"));
    EXPECT_EQ(view().drag(seen, {}, pivot + Point{500, -500}), draft("45/100"));
    EXPECT_EQ(view().drag(seen, {}, pivot + Point{-10, 10}), draft("180/0"));
}

TEST(TanksView, TheShellStaysInThePictureAndEndsInABlast) {
    const auto frames = view().animate(seen_after("", 0), seen_after("85/100", 0), {});
    int shells = 0;
    for (const Frame& frame : frames) {
        const auto shell = std::ranges::find(frame.scene.items, item_id(shell_kind), &Item::id);
        if (shell == frame.scene.items.end()) continue;
        ++shells;
        EXPECT_TRUE(field_box.contains(shell->box.centre()));
    }
    EXPECT_GT(shells, 20);
    EXPECT_EQ(frames.back().scene.items.back().id, item_id(blast_kind));
    EXPECT_TRUE(view().animate(seen_after("", 0), seen_after("resign", 0), {}).empty());
}

}  // namespace
}  // namespace parlour::test
