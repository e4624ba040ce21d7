#include <set>

#include "scene/marks.h"
#include "scene/targeting.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using namespace scene;

/// What pressing the middle of each box in turn offers to the table, with any button.
std::set<std::string> offered_by(const GameView& view, const Observation& seen,
                                 const std::vector<Rect>& presses, const Scene& undrafted) {
    std::optional<Scene> drafted;
    for (const Rect press : presses) {
        const Target* target = target_at(drafted ? *drafted : undrafted, press.centre());
        if (!target) break;
        if (target->primary.kind != Intent::Kind::draft) {
            return {target->primary.text, target->secondary.text};
        }
        drafted = view.draw(seen, {.draft = target->primary.text});
    }
    return {};
}

Observation movers_sight(const History& history) {
    return history.now().observe(history.now().to_move().first());
}

class AnyGamesMarks : public EveryGame {
protected:
    static void expect_every_action_found(const History& history) {
        const Observation seen = movers_sight(history);
        if (history.now().state().must_pass(*seen.viewer)) return;
        const std::vector<std::string> legal = legal_of(history);
        const Scene scene = game().view.draw(seen, {});
        const auto presses = presses_for_each(game().view, seen, {}, legal);
        for (std::size_t index = 0; index < legal.size(); ++index) {
            ASSERT_THAT(offered_by(game().view, seen, presses[index], scene),
                        testing::Contains(legal[index]));
        }
        EXPECT_EQ(presses_for(game().view, seen, {}, legal.back()), presses.back());
    }

    static void expect_draft_has_it_ready(const History& history, Random& random) {
        const Observation seen = movers_sight(history);
        const std::string action = history.now().state().random_action(*seen.viewer, random);
        const std::string draft = game().view.draft_for(seen, action);
        EXPECT_THAT(game().view.draw(seen, {.draft = draft}).targets,
                    testing::Contains(testing::Field(&Target::primary, play(action))));
    }
};

TEST_P(AnyGamesMarks, EveryLegalActionCanBeShown) {
    if (model().pace == Pace::real_time) return;
    Random random(3);
    for (const Record& start : sample_starts(2)) {
        SCOPED_TRACE(start.start.options.text());
        History history(start);
        for (int leap = 1; leap < 40 && !history.now().over(); leap *= 2) {
            if (game().view.draft_for) {
                expect_draft_has_it_ready(history, random);
            } else {
                expect_every_action_found(history);
            }
            play_randomly(history, leap, random);
        }
    }
}

TEST_P(AnyGamesMarks, ABoardsPlacesHaveTheNamesOfTheTargetsOnThem) {
    const bool has_board = model().pace == Pace::turns && !game().view.draft_for;
    ASSERT_EQ(game().view.places != nullptr, has_board);
    if (!has_board) return;
    for (const Record& start : sample_starts(1)) {
        const Observation seen = movers_sight(History(start));
        const Scene scene = game().view.draw(seen, {});
        std::set<std::string> names;
        for (const Place& place : game().view.places(seen, {})) {
            ASSERT_TRUE(names.insert(place.name).second) << place.name;
            if (place.name.starts_with("box-")) continue;  // Only the editor presses these.
            const Target* target = target_at(scene, place.box.centre());
            ASSERT_NE(target, nullptr) << place.name;
            ASSERT_THAT(english(target->label),
                        testing::AnyOf(testing::StartsWith(place.name + ","),
                                       testing::StartsWith("column")));
        }
        EXPECT_FALSE(names.empty());
    }
}

FOR_EVERY_GAME(AnyGamesMarks);

std::vector<Rect> presses_in(const History& history, std::string_view action) {
    return presses_for(find_game(history.record().game->id).view, movers_sight(history), {},
                       action);
}

TEST(Presses, ADroppedDiscIsShownWhereItLands) {
    const History history = played("four-in-a-row", "", "3 3");
    const auto places = find_game("four-in-a-row").view.places(movers_sight(history), {});
    EXPECT_THAT(presses_in(history, "3"), testing::ElementsAre(place_named(places, "c4").value()));
}

TEST(Presses, AColourIsShownOnItsButtonAndNotOnSomeCell) {
    const History history = played("filler", "width=9 height=9", "");
    for (const std::string& colour : legal_of(history)) {
        EXPECT_GT(presses_in(history, colour).at(0).x, 9);
    }
}

TEST(Presses, ACubeForThePartnerTakesThree) {
    const History history = played("quixo", "players=4", "");
    std::set<std::size_t> counts;
    for (const std::string& move : legal_of(history))
        counts.insert(presses_in(history, move).size());
    EXPECT_THAT(counts, testing::ElementsAre(2, 3));
}

TEST(Presses, AnActionThatNothingPlaysHasNone) {
    EXPECT_THAT(presses_in(played("dots-and-boxes", "size=30", ""), "a1-c3"), testing::IsEmpty());
}

TEST(Presses, GosCountCanBeShown) {
    const History history = played("go", "size=9", "e5 c3 pass pass");
    for (const std::string& action : legal_of(history)) {
        EXPECT_EQ(presses_in(history, action).size(), 1) << action;
    }
}

}  // namespace
}  // namespace parlour::test
