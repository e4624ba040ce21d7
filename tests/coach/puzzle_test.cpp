#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "coach/puzzle/attempt.h"
#include "core/text.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using coach::Goal;
using coach::Puzzle;
using coach::PuzzleAttempt;
using Kind = coach::Response::Kind;

/// A second opinion that shares no code with the prover or the solvers: plain minimax on the rules.
class Referee {
public:
    explicit Referee(const Puzzle& puzzle)
        : goal_(puzzle.goal),
          start_(History(puzzle.record).now()),
          seat_(start_.to_move().first()),
          score_needed_(start_.observe(spectator).scores[seat_] + goal_.points) {}

    [[nodiscard]] std::vector<std::string> first_moves() const {
        return start_.state().legal_actions(seat_).value();
    }
    /// Whether the goal can be forced in so many turns, once the `given` moves have been played.
    bool forced(std::span<const std::string> given, int turns) {
        return search(start_.state(), given, goal_.kind == Goal::Kind::win ? 1000 : turns);
    }

private:
    [[nodiscard]] static long pieces(const std::string& board, Seat seat) {
        return std::count(board.data(), board.data() + board.size(), "xo"[seat]);
    }
    [[nodiscard]] static std::string board_of(const State& state) {
        return join(state.observe(spectator).sight->text_board().rows, "");
    }

    [[nodiscard]] std::optional<bool> verdict(const std::string& before, const State& now) const {
        const bool over = now.to_move().empty();
        if (goal_.kind == Goal::Kind::capture) {
            const std::string after = board_of(now);
            if (pieces(after, seat_) < pieces(before, seat_)) return false;
            if (pieces(after, 1 - seat_) < pieces(before, 1 - seat_)) return true;
        } else if (goal_.kind == Goal::Kind::gain) {
            if (now.observe(spectator).scores[seat_] >= score_needed_) return true;
        } else if (over) {
            return now.observe(spectator).outcome.value().winners.contains(seat_);
        }
        return over ? std::optional(false) : std::nullopt;
    }

    bool search(const State& state, std::span<const std::string> given, int turns) {
        const Seat mover = state.to_move().first();
        const bool own = mover == seat_;
        const bool remembers = goal_.kind == Goal::Kind::win && given.empty();
        const std::string board =
            remembers || goal_.kind == Goal::Kind::capture ? board_of(state) : "";
        if (remembers && known_[mover].contains(board)) return known_[mover][board];
        std::vector<std::string> actions = state.legal_actions(mover).value();
        if (!given.empty()) actions = {given.front()};
        // Any order gives the same answer, and this one gives it sooner.
        const auto hunch = std::ranges::find(actions, settled_[own][turns]);
        if (hunch != actions.end()) std::iter_swap(actions.begin(), hunch);
        const auto settles = [&](const std::string& action) {
            return follow(state, board, action, given.subspan(given.empty() ? 0 : 1), turns) == own;
        };
        const auto found = std::ranges::find_if(actions, settles);
        if (found != actions.end()) settled_[own][turns] = *found;
        const bool result = (found != actions.end()) == own;
        if (remembers) known_[mover][board] = result;
        return result;
    }

    bool follow(const State& state, const std::string& board, const std::string& action,
                std::span<const std::string> given, int turns) {
        const Seat mover = state.to_move().first();
        if (goal_.kind == Goal::Kind::capture && mover == seat_ && action == "pass") return false;
        const auto next = state.clone();
        next->apply(mover, action, std::nullopt);
        if (const auto result = verdict(board, *next)) return *result;
        if (mover == seat_ && !next->to_move().contains(seat_)) --turns;
        return turns > 0 && search(*next, given, turns);
    }

    Goal goal_;
    Standing start_;
    Seat seat_;
    double score_needed_;
    std::array<std::map<std::string, bool>, 2> known_;
    std::array<std::map<int, std::string>, 2> settled_;
};

class AnyPuzzle : public EveryGame {
protected:
    static Puzzle puzzle_of(coach::Date date) { return coach::find_puzzle(model(), date).value(); }

    static void expect_proved(coach::Date date) {
        const Puzzle puzzle = puzzle_of(date);
        Referee referee(puzzle);
        EXPECT_GE(referee.first_moves().size(), 3);
        for (const std::string& move : referee.first_moves()) {
            EXPECT_EQ(referee.forced({&move, 1}, puzzle.goal.turns), move == puzzle.answer) << move;
        }
        if (puzzle.goal.kind == Goal::Kind::win_in || puzzle.goal.kind == Goal::Kind::capture) {
            EXPECT_FALSE(referee.forced({}, puzzle.goal.turns - 1));
        }
    }
};

TEST_P(AnyPuzzle, OnlyItsAnswerReachesTheGoal) {
    expect_proved(2027y / 1 / 1);
}

TEST_P(AnyPuzzle, SoTooOnALeapDay) {
    expect_proved(2028y / 2 / 29);
}

TEST_P(AnyPuzzle, SoTooYearsAhead) {
    expect_proved(2040y / 7 / 15);
}

TEST_P(AnyPuzzle, TheDateAloneDecidesIt) {
    const Puzzle puzzle = puzzle_of(2027y / 3 / 1);
    EXPECT_EQ(puzzle_of(2027y / 3 / 1).record.tree, puzzle.record.tree);
    EXPECT_NE(puzzle_of(2027y / 3 / 2).record.tree, puzzle.record.tree);
}

TEST_P(AnyPuzzle, AWrongMoveIsRefutedAndTheRightOnesFinishIt) {
    const Puzzle puzzle = puzzle_of(2027y / 4 / 1);
    Referee referee(puzzle);
    const auto moves = referee.first_moves();
    PuzzleAttempt attempt(puzzle);
    const Observation start = attempt.seen();
    EXPECT_EQ(attempt.play("nonsense").kind, Kind::refused);

    const coach::Response response = attempt.play(moves[moves[0] == puzzle.answer ? 1 : 0]);
    EXPECT_EQ(response.kind, Kind::wrong);
    EXPECT_EQ(attempt.seen(), start);
    std::vector<std::string> shown;
    shown.reserve(response.moves.size());
    for (const auto& move : response.moves) shown.push_back(move.action);
    EXPECT_FALSE(referee.forced(shown, puzzle.goal.turns));

    const auto line = coach::main_line(puzzle);
    EXPECT_EQ(line.front(), puzzle.answer);
    EXPECT_TRUE(referee.forced(line, puzzle.goal.turns));
    if (puzzle.goal.kind == Goal::Kind::win_in) {
        // The best defence holds out to the last turn.
        EXPECT_EQ(line.size(), 2 * puzzle.goal.turns - 1);
    }
}

TEST_P(AnyPuzzle, TheSearchCanBeStopped) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(coach::find_puzzle(model(), 2027y / 1 / 1, stop.get_token()).has_value());
}

INSTANTIATE_TEST_SUITE_P(Catalog, AnyPuzzle,
                         testing::Values("gomoku", "four-in-a-row", "reversi", "morris",
                                         "dots-and-boxes", "quixo", "go", "prisoner-go", "filler"),
                         name_by_game);

TEST(Puzzle, EveryMoveThatKeepsTheGoalIsAccepted) {
    const Puzzle puzzle{played("four-in-a-row", "", "3 3 4 4").record(), {Goal::Kind::win_in, 2}};
    std::set<std::string> accepted;
    for (const std::string& move : Referee(puzzle).first_moves()) {
        if (PuzzleAttempt(puzzle).play(move).kind == Kind::right) accepted.insert(move);
    }
    EXPECT_THAT(accepted, testing::ElementsAre("2", "5"));
}

TEST(Puzzle, AGameOfChanceHasNone) {
    const GameModel& game = find_game("tricky-five").model;
    EXPECT_FALSE(coach::has_puzzles(game));
    EXPECT_EQ(error_of([&] { std::ignore = coach::find_puzzle(game, 2027y / 1 / 1); }),
              "tricky-five has no daily puzzle");
}

}  // namespace
}  // namespace parlour::test
