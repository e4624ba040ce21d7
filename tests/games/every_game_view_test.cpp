#include <set>

#include "games/assets.h"
#include "scene/targeting.h"
#include "support/every_game.h"
#include "support/soundness.h"

namespace parlour::test {
namespace {

using namespace scene;

class AnyView : public EveryGame {};

void expect_sound(const Scene& scene, int seat_count) {
    EXPECT_EQ(fault_in(scene, seat_count), "");
}

/// Every press that the scene offers to the mouse, or to the keyboard.
std::vector<Intent> offered(const Scene& scene, bool by_mouse) {
    std::vector<Intent> intents;
    for (const Target& target : scene.targets) {
        intents.insert(intents.end(), {target.primary, target.secondary});
    }
    if (!by_mouse) {
        for (const KeyBinding& key : scene.keys) intents.push_back(key.intent);
    }
    std::erase_if(intents, [](const Intent& intent) { return !intent; });
    return intents;
}

TEST_P(AnyView, ThereIsASoundSceneAtEveryStep) {
    Random random(1);
    for (const Record& start : sample_starts(3)) {
        SCOPED_TRACE(start.start.options.text());
        History history(start);
        const Context context{{random.percent(50), random.percent(50), PieceShape(random.below(3)),
                               PieceColours(random.below(3))}};
        for (int steps = 0; steps < 200 && !history.now().over(); ++steps) {
            const Viewer viewer =
                steps % 3 == 0 ? spectator : Viewer(history.now().to_move().first());
            const Observation before = history.now().observe(viewer);
            expect_sound(game().view.draw(before, context), start.start.seat_count);
            play_randomly(history, 1, random);
            if (!game().view.animate) continue;
            const Observation after = history.now().observe(viewer);
            for (const Frame& frame : game().view.animate(before, after, context)) {
                expect_sound(frame.scene, start.start.seat_count);
            }
        }
        play_randomly(history, model().length_cap, random);
        expect_sound(game().view.draw(history.now().observe(0), context), start.start.seat_count);
    }
}

TEST_P(AnyView, PressingWhatTheSceneOffersPlaysTheGame) {
    const bool by_mouse = model().pace != Pace::real_time;
    Random random(2);
    History history(sample_starts(0).front());
    std::string draft;
    for (int presses = 0; presses < 3000 && history.length() < 40; ++presses) {
        if (history.now().over()) return;
        const Seat seat = history.now().to_move().first();
        const Scene scene = game().view.draw(history.now().observe(seat), {.draft = draft});
        expect_sound(scene, history.record().start.seat_count);
        const std::vector<Intent> intents = offered(scene, by_mouse);
        ASSERT_FALSE(intents.empty());
        const Intent intent = random.pick(intents);
        if (intent.kind == Intent::Kind::draft) draft = intent.text;
        if (intent.kind != Intent::Kind::play) continue;
        if (error_of([&] { history.take({.seat = seat, .text = intent.text}); }).empty())
            draft.clear();
    }
    EXPECT_GE(history.length(), 10);
}

TEST_P(AnyView, TheArrowKeysReachEveryTarget) {
    const History history(sample_starts(0).front());
    const Scene scene =
        game().view.draw(history.now().observe(history.now().to_move().first()), {});
    std::set<const Target*> reached;
    std::vector<const Target*> waiting{nearest_target(scene, scene.bounds.centre())};
    while (!waiting.empty()) {
        const Target* target = waiting.back();
        waiting.pop_back();
        if (!target || !reached.insert(target).second) continue;
        for (const Direction way : directions) {
            waiting.push_back(next_target(scene, target->box.centre(), way));
        }
    }
    EXPECT_EQ(reached.size(), scene.targets.size());
}

TEST_P(AnyView, ItHasAPosterAndHelp) {
    const Observation poster = poster_position(game());
    expect_sound(game().view.draw(poster, {}), static_cast<int>(poster.scores.size()));
    EXPECT_THAT(std::string(help_text(model())),
                testing::AllOf(testing::HasSubstr("## Rules"), testing::HasSubstr("## Controls")));
}

TEST_P(AnyView, EveryOneClickChoiceIsValid) {
    for (const QuickRow& row : model().options.quick_rows) {
        for (const auto& pick : row.picks) {
            EXPECT_NO_THROW(std::ignore = model().options.resolve(parse_settings(pick.settings)));
        }
    }
}

FOR_EVERY_GAME(AnyView);
FOR_EVERY_EXAMPLE(AnyView);

TEST(Art, UsesOnlyTheSvgThatQtDraws) {
    for (const Asset& asset : assets()) {
        if (!asset.path.ends_with(".svg")) continue;
        for (const char* unsupported : {"<filter", "<mask", "<clipPath", "<marker", "<pattern",
                                        "<symbol", "rgba(", "hsl(", "var("}) {
            EXPECT_EQ(asset.text.find(unsupported), std::string_view::npos) << asset.path;
        }
    }
}

}  // namespace
}  // namespace parlour::test
