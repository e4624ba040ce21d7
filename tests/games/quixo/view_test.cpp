#include <gmock/gmock.h>

#include "scene/targeting.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using namespace scene;

/// The mover's side of the screen.
class Screen {
public:
    explicit Screen(const History& game)
        : seen_(game.now().observe(game.now().to_move().first())) {}

    [[nodiscard]] Scene scene() const {
        return find_game("quixo").view.draw(seen_, {.draft = draft_});
    }
    Intent click(Point place) { return follow(target_at(scene(), place)->primary); }
    Intent type(Key key, char character = 0) {
        for (const KeyBinding& binding : scene().keys) {
            if (binding.key == key && binding.character == character) return follow(binding.intent);
        }
        return {};
    }
    [[nodiscard]] std::vector<std::string> pushes() const {
        std::vector<std::string> actions;
        for (const Target& target : scene().targets) {
            if (target.primary.kind == Intent::Kind::play) actions.push_back(target.primary.text);
        }
        return actions;
    }

private:
    Intent follow(const Intent& intent) {
        if (intent.kind == Intent::Kind::draft) draft_ = intent.text;
        return intent;
    }

    Observation seen_;
    std::string draft_;
};

using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr Point d5{3.5, 4.5};

TEST(QuixoView, TakingACubeShowsItsWaysInAndAClickPushesIt) {
    Screen screen(played("quixo", "", ""));
    EXPECT_THAT(screen.pushes(), IsEmpty());
    EXPECT_EQ(english(screen.click({2.5, 2.5}).reason), "c3 is not on the rim");
    screen.click({0.5, 0.5});
    EXPECT_THAT(screen.pushes(), UnorderedElementsAre("a1-e1", "a1-a5"));
    screen.click(d5);
    EXPECT_THAT(screen.pushes(), UnorderedElementsAre("d5-a5", "d5-e5", "d5-d1"));
    EXPECT_EQ(screen.click({-0.5, 4.5}), play("d5-a5"));
    screen.click(d5);
    EXPECT_THAT(screen.pushes(), IsEmpty());
}

TEST(QuixoView, AnArrowKeyCarriesTheCubeAndEnterPushesIt) {
    Screen screen(played("quixo", "", ""));
    screen.click(d5);
    EXPECT_EQ(screen.type(Key::down).kind, Intent::Kind::refuse);
    screen.type(Key::left);
    screen.type(Key::up);
    EXPECT_EQ(screen.type(Key::enter), play("d5-d1"));
    screen.type(Key::escape);
    EXPECT_THAT(screen.pushes(), IsEmpty());
}

TEST(QuixoView, InTeamsAButtonOrAKeyPointsTheDot) {
    Screen screen(played("quixo", "players=4", ""));
    screen.click(d5);
    screen.click({4.5, 6.3});
    EXPECT_THAT(screen.pushes(), UnorderedElementsAre("d5-a5p", "d5-e5p", "d5-d1p"));
    screen.type(Key::character, 'd');
    EXPECT_THAT(screen.pushes(), UnorderedElementsAre("d5-a5", "d5-e5", "d5-d1"));
}

TEST(QuixoView, TheCubeGoesRoundAndThenTheRowSlides) {
    const auto frames =
        find_game("quixo").view.animate(played("quixo", "", "").now().observe(0),
                                        played("quixo", "", "d5-a5").now().observe(0), {});
    ASSERT_EQ(frames.size(), 2U);
    const Items& waiting = frames[0].scene.items;
    std::vector<double> slid_to;
    for (const Item& item : frames[1].scene.items) {
        const Rect before = std::ranges::find(waiting, item.id, &Item::id)->box;
        if (before == item.box) continue;
        EXPECT_NEAR(item.box.centre().x - before.centre().x, 1, 0.1);
        slid_to.push_back(item.box.x);
    }
    EXPECT_THAT(slid_to, UnorderedElementsAre(0, 1, 2, 3));
}

}  // namespace
}  // namespace parlour::test
