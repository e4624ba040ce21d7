#include "coach/puzzle/attempt.h"

#include "coach/puzzle/prover.h"
#include "table/history.h"

namespace parlour::coach {
namespace {

Message rebuke(const Goal& goal, const std::vector<Response::Move>& moves) {
    const std::string& tried = moves.front().action;
    if (goal.kind == Goal::Kind::win) return say("After {0} the win is gone.", tried);
    if (moves.size() == 1) return say("After {0} the goal is out of reach.", tried);
    return say("After {0}, the reply {1} puts the goal out of reach.", tried, moves[1].action);
}

}  // namespace

PuzzleAttempt::PuzzleAttempt(const Puzzle& puzzle)
    : game_(puzzle.record.game),
      now_(History(puzzle.record).now().state(), puzzle.goal),
      known_answer_(puzzle.answer) {}

std::string PuzzleAttempt::right_move(const std::stop_token& stop) const {
    return known_answer_.empty() ? Prover(*game_, stop).best_action(now_) : known_answer_;
}

Response PuzzleAttempt::play(const std::string& action, const std::stop_token& stop) {
    Pursuit next = now_;
    std::vector<Response::Move> moves;
    const auto take = [&](const std::string& text) {
        next = next.after(text);
        moves.push_back({text, next.state().observe(next.seat())});
    };
    try {
        take(action);
    } catch (const Error& error) {
        return {Response::Kind::refused, {}, error.message()};
    }
    Prover prover(*game_, stop);
    const bool right = prover.holds(next);
    while (next.open() && !prover.stopped() &&
           (!next.own_turn() || (right && next.state().must_pass(next.seat())))) {
        take(prover.best_action(next));
    }
    if (!right) {
        Message remark = rebuke(now_.goal(), moves);
        return {Response::Kind::wrong, std::move(moves), std::move(remark)};
    }
    now_ = std::move(next);
    known_answer_.clear();
    if (finished()) return {Response::Kind::finished, std::move(moves)};
    return {Response::Kind::right, std::move(moves), say("Yes, {0}. Keep going.", action)};
}

std::vector<std::string> main_line(const Puzzle& puzzle) {
    std::vector<std::string> line;
    for (PuzzleAttempt attempt(puzzle); !attempt.finished();) {
        Response response = attempt.play(attempt.right_move());
        if (response.kind == Response::Kind::wrong || response.kind == Response::Kind::refused) {
            throw std::logic_error("a proved move has failed");
        }
        for (Response::Move& move : response.moves) line.push_back(std::move(move.action));
    }
    return line;
}

}  // namespace parlour::coach
