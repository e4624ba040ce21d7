#include <algorithm>
#include <set>

#include "coach/lesson/attempt.h"
#include "coach/lesson_claims.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using coach::LessonAttempt;
using testing::HasSubstr;
using Kind = coach::Response::Kind;

class AnyLesson : public EveryGame {
protected:
    static std::vector<std::string> legal_in(const LessonAttempt& attempt) {
        return attempt.now().state().legal_actions(attempt.seat()).value();
    }

    /// Every right move makes the claims true, and leads on to a task that can be done.
    static void follow_right_moves(const LessonAttempt& attempt) {
        if (attempt.finished()) return;
        SCOPED_TRACE(english(attempt.task().prompt));
        std::set<std::string> right;
        for (const coach::Answer& answer : attempt.task().right) {
            for (const auto& action : answer.actions.empty() ? legal_in(attempt) : answer.actions) {
                SCOPED_TRACE(action);
                right.insert(action);
                follow(attempt, action, answer.reply);
            }
        }
        EXPECT_TRUE(right.contains(attempt.right_move()));
        for (const std::string& action : legal_in(attempt)) {
            if (!right.contains(action)) try_other_move(attempt, action);
        }
    }

    static void follow(const LessonAttempt& attempt, const std::string& action,
                       const std::vector<std::string>& reply) {
        const auto& claims = attempt.task().claims;
        for (const std::string_view claim : claims) {
            EXPECT_TRUE(claim_holds(claim, model(), attempt.now(), action, reply)) << claim;
        }
        LessonAttempt next = attempt;
        const coach::Response response = next.play(action);
        ASSERT_EQ(response.kind, next.finished() ? Kind::finished : Kind::right);
        EXPECT_EQ(response.remark, attempt.task().praise);
        EXPECT_EQ(response.moves.empty(), std::ranges::count(claims, "refused") > 0);
        ASSERT_TRUE(next.finished() || next.now().to_move().contains(attempt.seat()));
        follow_right_moves(next);
    }

    /// It is explained and taken back, and it must not be as good as those that are called right.
    static void try_other_move(LessonAttempt attempt, const std::string& action) {
        SCOPED_TRACE("other move " + action);
        const Standing before = attempt.now();
        const coach::Task& task = attempt.task();
        const coach::Response response = attempt.play(action);
        EXPECT_EQ(&attempt.task(), &task);
        if (std::ranges::count(task.allowed, action) > 0) return;
        EXPECT_EQ(response.kind, Kind::wrong);
        EXPECT_FALSE(response.remark.empty());
        EXPECT_TRUE(attempt.now().state().equals(before.state()));
        const auto is_true = [&](std::string_view claim) {
            return claim_holds(claim, model(), before, action);
        };
        EXPECT_FALSE(is_forced(task) && std::ranges::all_of(task.claims, is_true));
    }

    /// A task that only asks for something to be tried has no one right move. Nor has a chord.
    static bool is_forced(const coach::Task& task) {
        return std::ranges::any_of(task.claims, [](std::string_view claim) {
            return claim != "survives" && claim != "certain";
        });
    }
};

TEST_P(AnyLesson, EveryMoveOfEveryStepIsJudgedAsTheRulesWould) {
    const coach::Lesson lesson = coach::read_lesson(coach::lesson_text(model()));
    EXPECT_GE(lesson.steps.size(), 5);
    EXPECT_LE(lesson.steps.size(), 8);
    bool shows_a_win = false;
    for (const coach::LessonStep& step : lesson.steps) {
        SCOPED_TRACE(english(step.title));
        EXPECT_EQ(error_of([&] { follow_right_moves(LessonAttempt(model(), step)); }), "");
        shows_a_win |= std::ranges::count(step.tasks.back().claims, "won") > 0;
    }
    EXPECT_TRUE(shows_a_win);
}

INSTANTIATE_TEST_SUITE_P(Catalog, AnyLesson,
                         testing::Values("gomoku", "tricky-five", "four-in-a-row", "reversi",
                                         "morris", "dots-and-boxes", "quixo", "go", "prisoner-go",
                                         "filler", "minesweeper"),
                         name_by_game);

TEST(Lesson, AFalseClaimIsCaught) {
    const GameModel& game = find_game("four-in-a-row").model;
    const Standing now = played("four-in-a-row", "", "2 2 4 4").now();
    EXPECT_TRUE(claim_holds("forces win-in 2", game, now, "3"));
    for (const char* claim : {"forces win-in 1", "won", "refused", "again", "gains 1", "loses 1"}) {
        EXPECT_FALSE(claim_holds(claim, game, now, "3")) << claim;
    }
}

TEST(Lesson, AnIllegalMoveIsRefusedWithTheRulesReason) {
    const GameModel& game = find_game("reversi").model;
    const coach::Lesson lesson = coach::read_lesson(coach::lesson_text(game));
    LessonAttempt attempt(game, lesson.steps.front());
    const coach::Response response = attempt.play("a1");
    EXPECT_EQ(response.kind, Kind::refused);
    EXPECT_EQ(english(response.remark), "a disc on a1 would turn nothing");
    EXPECT_FALSE(attempt.finished());
}

TEST(Lesson, ABrokenFileNamesItsFault) {
    const auto fault = [](std::string_view text) {
        return error_of([&] { std::ignore = coach::read_lesson(text); });
    };
    EXPECT_EQ(
        fault("# A note\r\nstep: A\r\nsay: B\r\ntask: C\r\naccept: any\r\npraise: D\r\nend: E"),
        "");
    EXPECT_THAT(fault(""), HasSubstr("needs steps"));
    EXPECT_THAT(fault("step: A\n\naccept: a1"), HasSubstr("line 3"));
    EXPECT_THAT(fault("step: A\ntask: C\naccept: > a1"), HasSubstr("a move is missing"));
    // Nothing answers a wrong move.
    EXPECT_THAT(fault("step: A\nsay: B\ntask: C\naccept: a1\npraise: D\nend: E"),
                HasSubstr("step 'A' lacks"));
}

}  // namespace
}  // namespace parlour::test
