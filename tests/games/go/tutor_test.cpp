#include <gmock/gmock.h>

#include "core/text.h"
#include "games/go/positions.h"
#include "games/go/rules.h"
#include "support/advice.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Black is to move unless the edit says otherwise.
History with(const std::string& edit, std::string_view settings = "") {
    History history(record_of("go", settings));
    history.take({.kind = Step::Kind::edit, .text = edit});
    return history;
}

const std::string atari = "o:c3 x:c4 x:b3 x:c2 ";
const std::string ko = atari + "o:d4 o:d2 o:e3 ";
/// It runs from e4 down to the left. White's g6 breaks the other one.
const std::string ladder = "o:d4 x:c4 x:d5 x:e3 o:g6 ";

TEST(GoTutor, NamesCaptures) {
    EXPECT_EQ(reason_for(with(atari), "d3"), "d3 captures 1 stone");
    EXPECT_EQ(reason_for(with("o:a1 o:a2 x:b1 x:b2"), "a3"), "a3 captures 2 stones");
    EXPECT_EQ(reason_for(with(ko), "d3"),
              "d3 captures a stone in a ko, so it cannot be taken back at once");
    EXPECT_EQ(reason_for(with(atari + "o:b4 o:c5"), "d3"),
              "d3 captures 1 stone, and so saves yours at c4");
}

TEST(GoTutor, DoesNotPraiseACaptureThatWalksIntoASnapback) {
    EXPECT_EQ(reason_for(with("x:a2 x:b2 o:a3 o:b3 o:c2 o:c1 o:a1"), "b1"), "");
}

TEST(GoTutor, AStoneIsSavedOnlyIfItGetsAway) {
    EXPECT_EQ(reason_for(with(atari + "to-move:2"), "d3"), "d3 saves your stone at c3 from atari");
    EXPECT_EQ(reason_for(then(with(ladder), "e4"), "d3"), "");
    EXPECT_EQ(reason_for(then(with(ladder + "o:b2"), "e4"), "d3"),
              "d3 saves your stone at d4 from atari");
    EXPECT_EQ(reason_for(with(ladder + "to-move:2"), "b2"),
              "b2 protects your stone at d4, which could be chased and captured");
}

TEST(GoTutor, ReadsLaddersAndNets) {
    EXPECT_EQ(reason_for(with(ladder), "e4"),
              "e4 puts the stone at d4 in atari, and it cannot get away");
    EXPECT_EQ(reason_for(with(ladder + "o:b2"), "e4"),
              "e4 puts the stone at d4 in atari: it has one liberty left");
    EXPECT_EQ(reason_for(with("o:d4 x:c4 x:d5 x:c3 x:e5", "size=19"), "e3"),
              "e3 traps the stone at d4: wherever it runs, you capture it");
    EXPECT_THAT(reason_for(with("o:d4 x:c4 x:d5 x:c3"), "e3"), Not(HasSubstr("traps")));
    EXPECT_EQ(reason_for(with("o:d4 x:c4 x:e3"), "d5"),
              "d5 threatens to chase and capture the stone at d4");
}

TEST(GoTutor, AChaseHeedsClosedPoints) {
    // Black has lost a stone on a1, and needs that point to capture b1.
    const std::string stones = "x:a1 o:a2 x:c1 to-move:2";
    const auto reason = [&](std::string_view points) {
        History history = then(with(stones, points), "b1");
        history.take({.kind = Step::Kind::edit, .text = "x:a2 to-move:1"});
        return reason_for(history, "b2");
    };
    EXPECT_THAT(reason("captured-points=open"), HasSubstr("cannot get away"));
    EXPECT_THAT(reason("captured-points=closed"), Not(HasSubstr("cannot get away")));
}

TEST(GoTutor, NamesShapes) {
    EXPECT_THAT(reason_for(with("o:d5 o:f5 x:c5 x:d6 x:g5 x:f6"), "e5"),
                HasSubstr("is a double atari"));
    EXPECT_EQ(reason_for(with("o:d5 o:e4 x:d4 x:c4"), "e5"),
              "e5 cuts between the stones at e4 and d5");
    EXPECT_THAT(reason_for(with("o:d5 o:e4"), "e5"), Not(HasSubstr("cuts")));
    EXPECT_EQ(reason_for(with("x:d5 x:e4 o:d4"), "e5"), "e5 connects your stones at e4 and d5");
    EXPECT_THAT(reason_for(with("x:d5 x:e4"), "e5"), Not(HasSubstr("connects")));
    EXPECT_THAT(reason_for(with("x:d5 x:e4 o:d4 o:c4"), "f5"),
                HasSubstr("f5 guards the gap at e5"));
    EXPECT_EQ(reason_for(with("x:e5 o:e4 o:e3"), "e6"),
              "e6 strengthens your stone at e5: its liberties go from 3 to 5");
}

TEST(GoTutor, TwoEyesNeedTheVitalPoint) {
    const History three = with("x:a2 x:b2 x:c2 x:d2 x:d1 o:h8");
    EXPECT_EQ(reason_for(three, "b1"),
              "b1 gives your group two eyes, so that it cannot be captured");
    EXPECT_EQ(reason_for(three, "a1"), "");
}

TEST(GoTutor, NamesOpeningMoves) {
    const auto opening = [](std::string_view moves) { return played("go", "size=19", moves); };
    EXPECT_THAT(reason_for(played("go", "", ""), "e5"), HasSubstr("the middle of the empty board"));
    EXPECT_THAT(reason_for(opening("q16"), "d4"), HasSubstr("takes an empty corner"));
    EXPECT_THAT(reason_for(opening("q16"), "b2"), Not(HasSubstr("corner")));
    EXPECT_THAT(reason_for(opening("q16"), "r14"), HasSubstr("approaches the lone stone at q16"));
    EXPECT_THAT(reason_for(opening("r16 d4"), "p17"), HasSubstr("together with your stone at r16"));
    EXPECT_EQ(reason_for(opening("r16 d4"), "r11"),
              "r11 extends along the side from your stone at r16");
    EXPECT_THAT(reason_for(opening("r16 r14"), "r11"), Not(HasSubstr("extends")));
}

TEST(GoTutor, NamesWhatAStoneDoesForTerritory) {
    EXPECT_EQ(reason_for(with("x:c1 x:c2 x:c3 x:b3 o:g7"), "a3"),
              "a3 closes your border around 4 empty points");
    EXPECT_THAT(reason_for(with("x:c2 x:c3 x:b3 o:g7"), "a3"), Not(HasSubstr("border")));
    EXPECT_EQ(reason_for(with("x:d3 x:d4 x:d5 o:e2 o:e3 o:e4"), "d2"),
              "d2 blocks the 3 stones at e2, which would gain ground by pushing on");
    EXPECT_THAT(reason_for(with("x:c3 o:h8"), "e5"), HasSubstr("widens your area"));
}

TEST(GoTutor, AdvisesAPassOnlyWhenTheBordersAreClosed) {
    EXPECT_EQ(reason_for(go_board(finished_7x7), "pass"),
              "pass: every border is closed, and a count now would give you 21 points to 19.5");
    EXPECT_EQ(reason_for(played("go", "", "e5 c3"), "pass"), "");
}

TEST(GoTutor, ChecksTheMarksInTheCount) {
    const History count = then(go_board(finished_7x7), "pass pass");
    EXPECT_THAT(reason_for(count, "accept"), HasSubstr("you have 21 points to 19.5"));
    EXPECT_EQ(reason_for(count, "dead:b4"), "");
    EXPECT_EQ(reason_for(count, "resume"), "");

    const History revived = then(count, "accept dead:b4 accept");
    EXPECT_EQ(reason_for(revived, "accept"), "");
    EXPECT_THAT(reason_for(revived, "dead:b4"), HasSubstr("marks that group dead"));
    EXPECT_THAT(reason_for(revived, "resume"), HasSubstr("the mark on b4"));
    EXPECT_THAT(reason_for(then(count, "accept dead:d4 accept"), "dead:d4"),
                HasSubstr("alive again"));
}

TEST(GoTutor, ThreatsAreCapturesAndChasesThatTheRulesAllow) {
    EXPECT_THAT(threats_in(with(atari)), ElementsAre("d3 for 1: the capture of 1 stone"));
    EXPECT_THAT(threats_in(with(atari + "to-move:2")),
                ElementsAre("d3 for 1: the capture of 1 stone"));
    EXPECT_THAT(threats_in(with(ladder)),
                ElementsAre("e4 for 1: a chase that catches the stone at d4"));
    EXPECT_THAT(threats_in(with(ladder + "o:b2")), IsEmpty());
    EXPECT_THAT(threats_in(then(with(ko), "d3")), Not(testing::Contains(HasSubstr("c3 for 2"))));
    EXPECT_THAT(threats_in(then(with(atari), "pass pass")), IsEmpty());
}

TEST(GoTutor, TerritoryGoesToWhoeverSurroundsIt) {
    const auto settled = estimates_in(go_board(finished_7x7));
    EXPECT_EQ(settled.size(), 49U);
    for (const auto& [place, owner] : {std::pair("a1", 0), {"b4", 0}, {"e4", 1}, {"g7", 1}}) {
        EXPECT_EQ(settled.at(place).owner, owner) << place;
        EXPECT_GT(settled.at(place).chance, 0.7) << place;
    }
    EXPECT_LT(estimates_in(played("go", "", "")).at("e5").chance, 0.65);
}

/// Tries every legal defence on the plain rules.
bool is_doomed(const go::Position& position, Cell prey, int depth) {
    const goban::Stones& stones = position.board().stones();
    if (stones[prey] == Mark::none) return true;
    const goban::Block group = goban::block_at(stones, prey);
    if (depth == 0 || group.touching(stones, Mark::none) > 2) return false;
    const Seat seat = position.board().mover();
    const auto dooms = [&](go::Action action) {
        go::Position next = position;
        next.play(seat, action);
        return is_doomed(next, prey, depth - 1);
    };
    if (stones[prey] == mark_of(seat))
        return std::ranges::all_of(position.legal_actions(seat), dooms);
    return std::ranges::any_of(group.border, [&](Cell point) {
        const go::Action action{go::Action::Kind::stone, point};
        return !position.check(seat, action) && dooms(action);
    });
}

/// Gives the kind of claim that it checked, if any.
std::string verify(const go::Position& before, go::Action action, const std::string& reason) {
    constexpr int depth = 24;
    const Seat seat = before.board().mover();
    go::Position after = before;
    after.play(seat, action);
    const auto named = [&] { return before.parse(word_after(reason, " at ")).point; };
    if (says(reason, "captures") && !says(reason, " ko")) {
        EXPECT_EQ(after.board().prisoners(seat) - before.board().prisoners(seat),
                  number_after(reason, "captures "));
        return "capture";
    }
    if (says(reason, "cannot get away") || says(reason, "traps")) {
        EXPECT_TRUE(is_doomed(after, named(), depth));
        return "catch";
    }
    if (says(reason, "saves") || says(reason, "protects")) {
        go::Position passed = before;
        passed.play(seat, {});
        EXPECT_TRUE(is_doomed(passed, named(), depth));
        EXPECT_FALSE(is_doomed(after, named(), depth));
        return "rescue";
    }
    return "";
}

TEST(GoTutor, ItsFightsComeOutSoOnThePlainRules) {
    std::map<std::string, int> checked;
    Random random(1);
    for (const char* settings : {"", "ko=superko", "captured-points=closed"}) {
        for (int game = 0; game < 6; ++game) {
            History history(record_of("go", std::string("size=6 ") + settings));
            play_randomly(history, 12 + 4 * game, random);
            const auto position = history.now().observe(spectator).as<go::Position>();
            if (position.in_reckoning()) continue;
            for (const std::string& action : legal_of(history)) {
                if (action == "pass") continue;
                const std::string reason = reason_for(history, action);
                SCOPED_TRACE(join(rows_of(history), "\n") + '\n' + reason);
                EXPECT_TRUE(reason.empty() || reason.starts_with(action + ' '));
                ++checked[verify(position, position.parse(action), reason)];
            }
        }
    }
    for (const char* kind : {"capture", "catch", "rescue"}) EXPECT_GE(checked[kind], 3) << kind;
}

}  // namespace
}  // namespace parlour::test
