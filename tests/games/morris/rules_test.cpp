#include "games/morris/rules.h"

#include <gmock/gmock.h>

#include "games/morris/view_layout.h"
#include "scene/targeting.h"
#include "support/games.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

/// Black has a mill in row 7, and a loose man on b4; White has just closed one in row 1.
const std::string mill_against_mill = "a1 a7 d1 d7 c3 g7 xc3 e3 b4 g1";
/// All eighteen men are placed, and White is to move.
const std::string placed = "d2 e3 a4 b2 g4 e4 a7 d6 c5 f6 e5 c4 c3 d5 d7 d3 f4 g7";

Observation watched(const History& game) {
    return game.now().observe(spectator);
}

std::string reason_of(const History& game) {
    return english(watched(game).outcome.value().reason);
}

morris::Position position_of(const History& game) {
    return watched(game).as<morris::Position>();
}

/// Plays seeded random games until `reached` holds, and gives that game.
History first_game_where(std::string_view settings,
                         const std::function<bool(const morris::Position&)>& reached) {
    Random random(1);
    for (int games = 0; games < 2000; ++games) {
        morris::Position position = position_of(played("morris", settings, ""));
        std::string moves;
        while (!position.to_move().empty()) {
            const morris::Move move = random.pick(position.board().moves());
            position.play(position.board().mover(), move);
            moves += morris::Position::notation(move) + ' ';
            if (reached(position)) return played("morris", settings, moves);
        }
    }
    throw std::logic_error("no random game got there");
}

const std::string black_is_blocked =
    "d2 e3 a4 b2 g4 e4 a7 d6 c5 f6 e5 c4 c3 d5 d7 d3 f4 g7 a4-b4 d6-b6 d7-d6 g7-d7 g4-g7";

TEST(Morris, A1IsAtTheBottomLeft) {
    EXPECT_THAT(
        rows_of(played("morris", "", "A1 d6 e4")),
        ElementsAre(".--.--.", "|.-o-.|", "||...||", "... x..", "||...||", "|.-.-.|", "x--.--."));
}

TEST(Morris, ThePresetsAreTheRuleBooks) {
    const OptionSchema& options = find_game("morris").model.options;
    EXPECT_EQ(options.resolve().text(), "flying=true blocked=loses protect-mills=true");
    EXPECT_EQ(options.resolve({}, "house").text(),
              "flying=false blocked=passes protect-mills=false");
}

TEST(Morris, AMillMustRemoveOneManAndScoresCountMenInHand) {
    History game = played("morris", "", "a1 b6 d1 d6 g1");
    EXPECT_EQ(game.now().to_move(), SeatSet{0});
    EXPECT_THAT(legal_of(game), UnorderedElementsAre("xb6", "xd6"));
    play_moves(game, "xb6");
    EXPECT_EQ(game.now().to_move(), SeatSet{1});
    EXPECT_THAT(watched(game).scores, ElementsAre(9, 8));
}

TEST(Morris, TwoMillsAtOnceRemoveOneMan) {
    EXPECT_EQ(played("morris", "", "d1 b6 g1 d6 a4 c5 a7 e3 a1 xb6").now().to_move(), SeatSet{1});
}

TEST(Morris, AMillProtectsItsMenWhileOthersStandLoose) {
    EXPECT_THAT(legal_of(played("morris", "", mill_against_mill)), ElementsAre("xb4"));
    EXPECT_THAT(legal_of(played("morris", "protect-mills=false", mill_against_mill)),
                UnorderedElementsAre("xa7", "xd7", "xg7", "xb4"));
    const History game = first_game_where("", [](const morris::Position& position) {
        const morris::Points enemies = position.board().men(opponent(position.board().mover()));
        return position.board().removal_due() && morris::in_mills(enemies) == enemies;
    });
    const morris::Board board = position_of(game).board();
    EXPECT_EQ(std::ssize(legal_of(game)), board.men(opponent(board.mover())).size());
}

TEST(Morris, AMillClosedByTheLastPlacementRemovesAManBeforeSlidingBegins) {
    History game = played("morris", "", "d2 e3 a4 b2 g4 e4 a7 d6 c5 f6 e5 c4 c3 d5 d7 d3 f4 b6");
    EXPECT_EQ(game.now().to_move(), SeatSet{1});
    EXPECT_THAT(legal_of(game), testing::Each(testing::StartsWith("x")));
    play_moves(game, "xd2");
    EXPECT_EQ(game.now().to_move(), SeatSet{0});
    EXPECT_THAT(legal_of(game), testing::Each(testing::HasSubstr("-")));
}

TEST(Morris, ThreeMenFlyOnlyWithFlying) {
    const auto down_to_three = [](const morris::Position& position) {
        return position.board().men_left(position.board().mover()) == 3;
    };
    const History flying = first_game_where("", down_to_three);
    EXPECT_EQ(std::ssize(legal_of(flying)), 3 * position_of(flying).board().vacant().size());
    EXPECT_LE(legal_of(first_game_where("flying=false", down_to_three)).size(), 12U);
}

TEST(Morris, TwoMenLose) {
    const History game = first_game_where(
        "", [](const morris::Position& position) { return position.board().men_left(0) == 2; });
    EXPECT_EQ(winners_of(game), SeatSet{1});
    EXPECT_EQ(reason_of(game), "only two men are left");
}

TEST(Morris, ABlockedSeatLosesOrPasses) {
    const History lost = played("morris", "blocked=loses", black_is_blocked);
    EXPECT_EQ(winners_of(lost), SeatSet{0});

    History waiting = played("morris", "blocked=passes", black_is_blocked);
    EXPECT_THAT(legal_of(waiting), ElementsAre("pass"));
    play_moves(waiting, "pass");
    EXPECT_EQ(waiting.now().to_move(), SeatSet{0});
}

TEST(Morris, ThePositionThatPlacingLeavesDrawsWhenItStandsAThirdTime) {
    History game = played("morris", "", placed + " d2-d1 b2-b4 d1-d2 b4-b2 d2-d1 b2-b4 d1-d2");
    EXPECT_FALSE(game.now().over());
    play_moves(game, "b4-b2");
    EXPECT_EQ(winners_of(game), SeatSet{});
    EXPECT_EQ(reason_of(game), "the same position stood three times");
}

TEST(Morris, AHundredMovesWithNoRemovalDraw) {
    int idle = 0;
    const History game = first_game_where("", [&](const morris::Position& position) {
        const bool just_placed = position.last_move()->kind == morris::Move::Kind::place;
        idle = just_placed || position.last_removal() ? 0 : idle + 1;
        return idle == 100 && !position.board().removal_due();
    });
    EXPECT_EQ(winners_of(game), SeatSet{});
    EXPECT_EQ(reason_of(game), "100 moves went by with no man removed");
}

TEST(Morris, ALossOutranksADrawAndNothingIsJudgedWhileARemovalIsDue) {
    const auto ending_of = [](const History& game) {
        const morris::Board board = position_of(game).board();
        return board.ending(std::vector(101, board.key()));
    };
    EXPECT_EQ(ending_of(played("morris", "", mill_against_mill)), morris::Ending::none);
    EXPECT_EQ(ending_of(played("morris", "", black_is_blocked)), morris::Ending::blocked);
}

TEST(Morris, ARefusalSaysWhy) {
    const History placing = played("morris", "", "a1");
    EXPECT_EQ(refusal_of(placing, "a1"), "a1 is already taken");
    EXPECT_THAT(refusal_of(placing, "d4"), testing::HasSubstr("is not a point of the board"));
    EXPECT_EQ(refusal_of(placing, "a1-d1"), "the men in hand must be placed first");
    EXPECT_EQ(refusal_of(placing, "xa1"), "a man can be removed only after closing a mill");
    EXPECT_EQ(refusal_of(placing, "pass"), "passing is allowed only when no man can move");

    const History removing = played("morris", "", mill_against_mill);
    EXPECT_EQ(refusal_of(removing, "d2"), "a mill is closed, so a man must be removed first");
    EXPECT_EQ(refusal_of(removing, "xd2"), "there is no man on d2");
    EXPECT_EQ(refusal_of(removing, "xa1"), "only a man of the other side can be removed");
    EXPECT_EQ(refusal_of(removing, "xa7"),
              "the man on a7 is in a mill, and safe while others are not");

    const History moving = played("morris", "", placed);
    EXPECT_EQ(refusal_of(moving, "a1"), "no man is left in hand, so one must move");
    EXPECT_EQ(refusal_of(moving, "a1-d1"), "there is no man on a1");
    EXPECT_EQ(refusal_of(moving, "b2-b4"), "the man on b2 belongs to the other side");
    EXPECT_EQ(refusal_of(moving, "d2-d3"), "d3 is already taken");
    EXPECT_EQ(refusal_of(moving, "d2-a1"), "a1 is not the next point along a line from d2");
}

class MorrisView : public testing::Test {
protected:
    static scene::Scene scene_of(const std::string& moves, std::string_view draft = "") {
        const History game = played("morris", "", moves);
        return find_game("morris").view.draw(game.now().observe(game.now().to_move().first()),
                                             {.draft = draft});
    }

    static scene::Target target(const scene::Scene& scene, std::string_view point) {
        return *target_at(scene, morris::centre_of(morris::find_point(point).value()));
    }

    /// Where the man that slides between the two scenes starts and ends.
    static std::vector<scene::Rect> slide(const scene::Scene& before, const scene::Scene& after) {
        for (const scene::Item& item : after.items) {
            const auto origin = std::ranges::find(before.items, item.came_from, &scene::Item::id);
            const bool is_new = std::ranges::count(before.items, item.id, &scene::Item::id) == 0;
            if (is_new && origin != before.items.end()) return {origin->box, item.box};
        }
        return {};
    }

    static scene::Rect box(std::string_view point) {
        return morris::man_box(morris::find_point(point).value());
    }
};

TEST_F(MorrisView, AManIsPickedUpThenPutDownAndEscapeDropsIt) {
    const scene::Target man = target(scene_of(placed), "d2");
    EXPECT_TRUE(man.draggable);
    EXPECT_EQ(man.primary, scene::draft("d2"));

    const scene::Scene holding = scene_of(placed, "d2");
    EXPECT_EQ(holding.targets.size(), 24U);
    EXPECT_EQ(target(holding, "d1").primary, scene::play("d2-d1"));
    EXPECT_FALSE(target(holding, "d1").preview.empty());
    EXPECT_TRUE(target(holding, "a1").preview.empty());
    EXPECT_EQ(target(holding, "a4").primary, scene::draft("a4"));
    EXPECT_THAT(holding.keys, ElementsAre(scene::KeyBinding{.key = scene::Key::escape,
                                                            .intent = scene::draft("")}));
}

TEST_F(MorrisView, AWrongClickSaysWhy) {
    const scene::Scene scene = scene_of(placed);
    EXPECT_EQ(english(target(scene, "a1").primary.reason), "first choose the man to move");
    EXPECT_EQ(english(target(scene, "b2").primary.reason),
              "the man on b2 belongs to the other side");
    EXPECT_EQ(english(target(scene, "c3").primary.reason),
              "the man on c3 has no empty point next to it");
}

TEST_F(MorrisView, OnlyARemovableManPreviewsItsRemoval) {
    const scene::Scene scene = scene_of(mill_against_mill);
    EXPECT_EQ(target(scene, "b4").primary, scene::play("xb4"));
    EXPECT_FALSE(target(scene, "b4").preview.empty());
    EXPECT_TRUE(target(scene, "a7").preview.empty());
}

TEST_F(MorrisView, MenSlideFromTheHandAlongLinesAndOffTheBoard) {
    EXPECT_THAT(slide(scene_of(""), scene_of("d2")),
                ElementsAre(morris::hand_box(0, 8), box("d2")));
    EXPECT_THAT(slide(scene_of(placed), scene_of(placed + " d2-d1")),
                ElementsAre(box("d2"), box("d1")));
    EXPECT_THAT(slide(scene_of(mill_against_mill), scene_of(mill_against_mill + " xb4")),
                ElementsAre(box("b4"), morris::prize_box(0, 0)));
}

}  // namespace
}  // namespace parlour::test
