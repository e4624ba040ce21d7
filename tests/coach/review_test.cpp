#include "coach/review/review.h"

#include <gmock/gmock.h>

#include "games/minesweeper/laid.h"
#include "support/every_game.h"
#include "support/solving.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using coach::Review;
using coach::ReviewedMove;
using coach::Verdict;
using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// The time counts looks at the clock.
Review review_of(const History& history, int time = 300, bool solves = true) {
    return coach::review(
        history.record(),
        {.budget = {.time = Duration(time)}, .clock = creeping_clock(), .solves = solves});
}

std::string refusal_to_review(const History& history) {
    return english(coach::can_review(history.record()).value_or(Message{}));
}

void edit(History& history, const std::string& text) {
    history.take({.kind = Step::Kind::edit, .text = text});
}

void expect_sound(const ReviewedMove& move, const Standing& before) {
    EXPECT_THAT((std::array{move.loss, move.before, move.after}),
                testing::Each(testing::AllOf(testing::Ge(0), testing::Le(1))));
    EXPECT_EQ(move.best == move.action, move.verdict == Verdict::best);
    EXPECT_TRUE(move.verdict != Verdict::best || move.loss == 0);
    ASSERT_EQ(move.line.at(0), move.best);
    Standing now = before;
    for (const std::string& action : move.line) {
        ASSERT_NO_THROW(now.take({.seat = now.to_move().first(), .text = action})) << action;
    }
}

class EveryGameReview : public EveryGame {};

TEST_P(EveryGameReview, JudgesEachActionOrSaysWhyNot) {
    Random random(7);
    for (const Record& start : sample_starts(2)) {
        History history(start);
        play_randomly(history, 12, random);
        if (const std::string refusal = refusal_to_review(history); !refusal.empty()) {
            EXPECT_TRUE(model().appraise == nullptr || start.start.seat_count > 2) << refusal;
            EXPECT_EQ(error_of([&] { (void)review_of(history); }), refusal);
            continue;
        }
        const Review review = review_of(history, 1);
        EXPECT_EQ(review.progress, 1);
        ASSERT_EQ(std::ssize(review.moves), history.length());
        Standing now(start);
        for (const ReviewedMove& move : review.moves) {
            const Step& step = history.record().tree.step(move.node);
            EXPECT_EQ(std::pair(move.seat, move.action), std::pair(step.seat, step.text));
            expect_sound(move, now);
            now.retake(step);
        }
    }
}

FOR_EVERY_GAME(EveryGameReview);

TEST(Review, SaysWhyAGameHasNone) {
    EXPECT_THAT(refusal_to_review(played("snake", "", "tick")), HasSubstr("real time"));
    EXPECT_THAT(refusal_to_review(played("robot-pigs", "", "")), HasSubstr("in secret"));
    EXPECT_THAT(refusal_to_review(played("quixo", "players=4", "")), HasSubstr("has 4 seats"));
    EXPECT_THAT(refusal_to_review(played("tanks", "", "")), HasSubstr("no winning chances"));
    EXPECT_THAT(refusal_to_review(played("go", "", "resign")), HasSubstr("no move"));
}

TEST(Review, KnowsTheOpeningOfFourInARow) {
    // The middle column wins, those beside it draw, and the rest lose (Allis, 1988).
    for (const auto& [column, loss] : {std::pair{"4", 0.0}, {"3", 0.5}, {"1", 1.0}}) {
        const ReviewedMove move = review_of(played("four-in-a-row", "", column)).moves.at(0);
        EXPECT_EQ(std::tuple(move.loss, move.exact, move.best), std::tuple(loss, true, "4"));
        EXPECT_EQ(std::pair(move.before, move.after), std::pair(1.0, 1 - loss));
        EXPECT_EQ(move.verdict, loss == 0 ? Verdict::best : Verdict::blunder);
    }
    EXPECT_FALSE(review_of(played("four-in-a-row", "", "1"), 300, false).moves.at(0).exact);
}

double points_for(Seat seat, const History& history) {
    if (const auto winners = winners_of(history)) {
        return winners->empty() ? 0.5 : static_cast<double>(winners->contains(seat));
    }
    const double points = (std::clamp(solution_of(history, 1, 4 << 20).score, -1, 1) + 1) / 2.0;
    return history.now().to_move().contains(seat) ? points : 1 - points;
}

TEST(Review, LossIsExactWhereThePositionCanBeSolved) {
    for (const auto& [game, settings] : {std::pair{"reversi", "size=4"},
                                         {"dots-and-boxes", "size=3"},
                                         {"four-in-a-row", "width=5 height=4"},
                                         {"quixo", "size=3"}}) {
        Random random(3);
        History history(record_of(game, settings));
        play_randomly(history, 20, random);
        const Review review = review_of(history, 5000);
        double lost = 0;
        for (int depth = 0; const ReviewedMove& move : review.moves) {
            SCOPED_TRACE(std::string(game) + " " + std::to_string(depth));
            history.go_to(depth++);
            const double before = points_for(move.seat, history);
            EXPECT_TRUE(move.exact);
            EXPECT_EQ(move.loss,
                      before - points_for(move.seat, after_playing(history, move.action)));
            EXPECT_EQ(before, points_for(move.seat, after_playing(history, move.best)));
            lost += move.loss;
        }
        EXPECT_GT(lost, 0) << game;
    }
}

TEST(Review, FlagsAMissedWinThoughTheGameIsStillWon) {
    const Review review = review_of(played("gomoku", "", "h8 a1 i8 a3 j8 a5 k8 a7 q16"), 1);
    const ReviewedMove& move = review.moves.back();
    EXPECT_EQ(move.verdict, Verdict::inaccuracy);
    EXPECT_EQ(std::pair(move.loss, move.exact), std::pair(0.0, true));
    EXPECT_THAT(move.best, AnyOf("g8", "l8"));
    EXPECT_EQ(english(move.remark), move.best + " would have won at once");
    // No stone stops an open four, so the move before missed no block.
    EXPECT_LE(review.moves.at(7).verdict, Verdict::good);
}

TEST(Review, FlagsAMissedBlockThoughTheGameIsLostAnyway) {
    History history = played("gomoku", "", "");
    edit(history, "x:a1 x:b1 x:c1 x:d1 x:f10 x:g10 x:h10 to-move:2");
    play_moves(history, "q16");
    const ReviewedMove move = review_of(history, 1).moves.at(0);
    EXPECT_EQ(std::pair(move.verdict, move.best),
              std::pair(Verdict::inaccuracy, std::string("e1")));
    EXPECT_LT(move.loss, 0.01);
    EXPECT_EQ(english(move.remark), "q16 fails to block e1, which wins at once");
}

TEST(Review, FlagsADiscThatLetsTheOtherSideWin) {
    const ReviewedMove move =
        review_of(played("four-in-a-row", "", "1 2 3 1 7 2 7 3 4"), 1, false).moves.back();
    EXPECT_GE(move.verdict, Verdict::inaccuracy);
    EXPECT_THAT(english(move.remark), HasSubstr("4 allows a win at once with 4"));
}

TEST(Review, AMillAndItsRemovalAreOneWin) {
    History history(record_of("morris"));
    while (!history.now().over())
        play_moves(history, best_of(history, history.now().to_move().first() == 0 ? 4 : 1));
    const int length = history.length();
    ASSERT_THAT(history.step(length - 1).text, testing::StartsWith("x"));
    const auto last_moves = [&](const History& game) {
        return coach::review(game.record(), {.budget = {.time = Duration(1)},
                                             .clock = creeping_clock(),
                                             .skipped_moves = length - 2})
            .moves;
    };
    for (const ReviewedMove& move : last_moves(history)) EXPECT_EQ(move.verdict, Verdict::best);

    history.go_to(length - 2);
    for (const std::string& action : legal_of(history)) {
        const History other = after_playing(history, action);
        if (other.now().to_move() == history.now().to_move()) continue;
        EXPECT_THAT(english(last_moves(other).at(0).remark), HasSubstr("would have won at once"));
    }
}

TEST(Review, DoesNotBlameTheEraser) {
    std::set<std::vector<std::string>> boards;
    std::set<double> losses;
    for (Seed seed = 1; seed <= 8; ++seed) {
        History history = played("tricky-five", "", "", seed);
        edit(history, "x:e3 x:e4 x:j10 o:a5 o:b5 o:c5 o:d5 to-move:1");
        play_moves(history, "e5");
        boards.insert(rows_of(history));
        losses.insert(review_of(history).moves.at(0).loss);
        EXPECT_EQ(review_of(history).moves.at(0).verdict, Verdict::best);
    }
    EXPECT_GE(boards.size(), 3);
    EXPECT_THAT(losses, ElementsAre(0));
}

TEST(Review, GosCountIsNotJudgedAndEndsWithTheResult) {
    const Review review = review_of(played("go", "size=5", "c3 pass pass accept accept"));
    ASSERT_EQ(review.moves.size(), 5);
    EXPECT_TRUE(review.moves[2].judged);
    EXPECT_FALSE(review.moves[3].judged || review.moves[4].judged);
    EXPECT_EQ(review.moves.back().after, 1);
}

TEST(Review, SeesALargeCaptureInGo) {
    History history = played("go", "size=7 komi=0.5", "");
    edit(history,
         "x:a3 x:b3 x:c3 x:d3 x:e3 x:f3 o:a4 o:b4 o:c4 o:d4 o:e4 o:f4 "
         "x:a5 x:b5 x:c5 x:d5 x:e5 x:f5 o:a2 o:b2 o:c2 o:d2 o:e2 o:f2 to-move:1");
    play_moves(history, "a7");
    const ReviewedMove move = review_of(history, 5000).moves.at(0);
    EXPECT_EQ(std::pair(move.verdict, move.best), std::pair(Verdict::blunder, std::string("g4")));
}

TEST(Review, AResignationIsNoMove) {
    const Review review = review_of(played("reversi", "", "d3 c3 resign"));
    ASSERT_EQ(review.moves.size(), 2);
    EXPECT_NEAR(review.moves.back().after, 0.5, 0.2);
}

TEST(Review, TheGraphDoesNotFollowTheSideToMove) {
    for (const char* game : {"quixo", "gomoku", "morris", "go"}) {
        History history(record_of(game));
        while (history.depth() < 12) play_moves(history, best_of(history, 4));
        const Review review = review_of(history, 500);
        double unexplained = 0;
        for (std::size_t index = 1; index < review.moves.size(); ++index) {
            const ReviewedMove& move = review.moves[index];
            EXPECT_EQ(move.before, review.moves[index - 1].after);
            unexplained += (move.before - move.after) * (move.seat == 0 ? 1 : -1) - move.loss;
        }
        EXPECT_LT(std::abs(unexplained) / 11, 0.03) << game;
    }
}

TEST(Review, TurningPointsAreTheLargestLosses) {
    EXPECT_THAT(review_of(played("four-in-a-row", "", "1 4 4 3")).turning_points,
                ElementsAre(0, 3));
}

TEST(Review, ReportsAsItGoesAndCanBeStopped) {
    const History history = played("reversi", "", "d3 c3 c4 e3 f4 c5");
    std::vector<double> progress;
    std::stop_source stop;
    coach::ReviewRequest request{
        .budget = {.time = Duration(2000)},
        .clock = creeping_clock(),
        .stop = stop.get_token(),
        .report = [&](const Review& so_far) { progress.push_back(so_far.progress); }};
    EXPECT_EQ(coach::review(history.record(), request).moves.size(), 6);
    EXPECT_GT(progress.size(), 2);
    EXPECT_TRUE(std::ranges::is_sorted(progress));
    EXPECT_EQ(progress.back(), 1);

    request.report = [&](const Review& /*so_far*/) { stop.request_stop(); };
    const Review stopped = coach::review(history.record(), request);
    EXPECT_EQ(stopped.moves.size(), 1);
    EXPECT_LT(stopped.progress, 1);
}

ReviewedMove corner_click(const std::string& mines) {
    const History history = laid({5, 5}, mines, "e5", "a1");
    EXPECT_EQ(winners_of(history), SeatSet{});
    const Review review = review_of(history);
    EXPECT_FALSE(review.has_chances);
    return review.moves.back();
}

TEST(Review, TellsAForcedGuessInMinesweeper) {
    // The two cells in the corner touch the same numbers.
    const ReviewedMove click = corner_click("a1 c1 c2");
    EXPECT_EQ(english(click.remark),
              "a forced guess: no cell was sure to be safe, and a1 had a risk of 50%");
    EXPECT_EQ(click.verdict, Verdict::best);
}

TEST(Review, NamesTheSafeCellThatMinesweeperOffered) {
    const ReviewedMove click = corner_click("a1 c1");
    EXPECT_EQ(english(click.remark),
              "no guess was needed: a1 was sure to be a mine, and b1 to be safe");
    EXPECT_EQ(std::tuple(click.verdict, click.best, click.loss),
              std::tuple(Verdict::blunder, "b1", 1.0));
}

}  // namespace
}  // namespace parlour::test
