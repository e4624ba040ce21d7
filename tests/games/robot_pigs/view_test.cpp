#include <gmock/gmock.h>

#include "games/robot_pigs/view_style.h"
#include "scene/targeting.h"
#include "support/games.h"

namespace parlour::robot_pigs {
namespace {

using namespace scene;
using testing::ElementsAre;
using testing::IsEmpty;

const GameView& pigs_view() {
    return find_game("robot-pigs").view;
}

Observation seen_after(std::string_view moves, Viewer viewer = 0) {
    return test::played("robot-pigs", "size=4", moves).now().observe(viewer);
}

Scene drafting(std::string_view digits) {
    return pigs_view().draw(seen_after(""), {.draft = digits});
}

Intent click(const Scene& scene, std::string_view label) {
    for (const Target& target : scene.targets) {
        if (english(target.label) == label) return target.primary;
    }
    return {};
}

Intent type(const Scene& scene, Key key, char character = 0) {
    for (const KeyBinding& binding : scene.keys) {
        if (binding.key == key && binding.character == character) return binding.intent;
    }
    return {};
}

TEST(RobotPigsView, ClicksAndKeysWriteTheSameProgram) {
    std::string clicked;
    for (const char* word : {"Forward", "Turn left", "Fire", "Punch", "Back"}) {
        clicked = click(drafting(clicked), word).text;
    }
    std::string typed;
    for (const char digit : std::string_view("15782")) {
        typed = type(drafting(typed), Key::character, digit).text;
    }
    EXPECT_EQ(click(drafting(clicked), "Run"), play("forward,turn-left,fire,punch,back"));
    EXPECT_EQ(type(drafting(typed), Key::character, 'r'), click(drafting(clicked), "Run"));
}

TEST(RobotPigsView, AStepCanBeRemovedAndOnlyFiveCanBeRun) {
    EXPECT_EQ(click(drafting("157"), "Remove step 2, Turn left"), draft("17"));
    EXPECT_EQ(type(drafting("157"), Key::backspace), draft("15"));
    EXPECT_EQ(click(drafting("1578"), "Run").kind, Intent::Kind::refuse);
    EXPECT_EQ(click(drafting("15782"), "Fire").kind, Intent::Kind::refuse);
}

TEST(RobotPigsView, TheGhostEndsWhereTheDraftLeads) {
    const Items items = drafting("2161").items;  // The step back is off the board.
    const auto ghost = std::ranges::find(items, id_of(Part::ghost), &Item::id);
    ASSERT_NE(ghost, items.end());
    EXPECT_EQ(ghost->box, (Rect{3, 2, 1, 1}));
    EXPECT_DOUBLE_EQ(ghost->rotation, 90);
}

TEST(RobotPigsView, OnlyASeatThatIsToMoveGetsControls) {
    for (const Viewer viewer : {Viewer(0), spectator}) {
        const Observation seen = seen_after("fire,fire,fire,fire,fire", viewer);
        const Scene scene = pigs_view().draw(seen, {.draft = "11"});
        EXPECT_TRUE(std::ranges::none_of(scene.targets, is_pressable) && scene.keys.empty());
        EXPECT_EQ(scene, pigs_view().draw(seen, {}));
        EXPECT_EQ(scene.bounds, drafting("").bounds);
    }
}

TEST(RobotPigsView, ARoundIsReplayedWithItsDamageAsItHappens) {
    const std::string sealed = "back,left,fire,punch,forward";
    EXPECT_THAT(pigs_view().animate(seen_after(""), seen_after(sealed), {}), IsEmpty());

    std::vector<std::string> story;
    Duration total{};
    const Observation hit = seen_after(sealed + " punch,turn-left,fire,back,right");
    for (const Frame& frame : pigs_view().animate(seen_after(sealed), hit, {})) {
        EXPECT_EQ(frame.scene.bounds, drafting("").bounds);
        EXPECT_TRUE(frame.scene.targets.empty());
        total += frame.time;
        const std::string line =
            english(frame.scene.prompt) + " / " + english(frame.scene.seats[1].detail);
        if (story.empty() || story.back() != line) story.push_back(line);
    }
    EXPECT_THAT(story,
                ElementsAre("Step 1: Pink is blocked, and Blue punches / Damage 0 of 3",
                            "Step 2: Pink steps left, and Blue turns left / Damage 0 of 3",
                            "Step 3: Pink fires, and Blue fires / Damage 0 of 3",
                            "Step 3: Blue is hit / Damage 1 of 3",
                            "Step 4: Pink punches, and Blue steps back / Damage 1 of 3",
                            "Step 5: Pink steps forward, and Blue steps right / Damage 1 of 3"));
    EXPECT_NEAR(static_cast<double>(total.count()), 2500, 300);
}

TEST(RobotPigsView, WordsStandOutOnBothPigsTiles) {
    for (const Theme theme : {Theme::light, Theme::dark}) {
        for (const Seat seat : both_seats) {
            EXPECT_GE(contrast(palette::ink, livery(seat).wash, theme), 4.5);
        }
    }
}

}  // namespace
}  // namespace parlour::robot_pigs
