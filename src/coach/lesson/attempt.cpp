#include "coach/lesson/attempt.h"

#include <algorithm>

namespace parlour::coach {
namespace {

const Answer* answer_for(const std::vector<Answer>& answers, std::string_view action) {
    const auto found =
        std::ranges::find_if(answers, [&](const Answer& answer) { return answer.covers(action); });
    return found == answers.end() ? nullptr : &*found;
}

}  // namespace

LessonAttempt::LessonAttempt(const GameModel& game, const LessonStep& step)
    : step_(&step), now_(step.diagram.play(game).now()), seat_(now_.to_move().first()) {}

std::string LessonAttempt::right_move() const {
    const auto& listed = task().right.front().actions;
    if (!listed.empty()) return listed.front();
    // The middle of the list is the middle of the board.
    const auto legal = now_.state().legal_actions(seat_).value();
    return legal[(legal.size() - 1) / 2];
}

Response LessonAttempt::play(const std::string& action) {
    const Answer* right = answer_for(task().right, action);
    Standing next = now_;
    std::vector<Response::Move> moves;
    const auto take = [&](const std::string& text) {
        next.take({.seat = next.over() ? seat_ : next.to_move().first(), .text = text});
        moves.push_back({text, next.observe(seat_)});
    };
    try {
        take(action);
    } catch (const Error& error) {
        if (right != nullptr && !right->actions.empty()) return complete_task({});
        return {Response::Kind::refused, {}, error.message()};
    }
    if (right == nullptr && std::ranges::count(task().allowed, action) == 0) {
        const Answer& wrong = *answer_for(task().wrong, action);
        std::ranges::for_each(wrong.reply, take);
        return {Response::Kind::wrong, std::move(moves), wrong.why};
    }
    if (right != nullptr) std::ranges::for_each(right->reply, take);
    now_ = std::move(next);
    if (right == nullptr) return {Response::Kind::right, std::move(moves)};
    return complete_task(std::move(moves));
}

Response LessonAttempt::complete_task(std::vector<Response::Move> moves) {
    const Message& praise = task().praise;
    ++tasks_done_;
    return {finished() ? Response::Kind::finished : Response::Kind::right, std::move(moves),
            praise};
}

}  // namespace parlour::coach
