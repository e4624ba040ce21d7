#pragma once

#include "coach/lesson/lesson.h"
#include "coach/response.h"

namespace parlour::coach {

/// A learner's way through one step of a lesson, which must outlive it.
class LessonAttempt {
public:
    /// Throws Error if the step's position is not legal.
    LessonAttempt(const GameModel& game, const LessonStep& step);

    [[nodiscard]] const Standing& now() const { return now_; }
    [[nodiscard]] Seat seat() const { return seat_; }
    [[nodiscard]] bool finished() const { return tasks_done_ == std::ssize(step_->tasks); }

    /// These three need a step that is not finished.
    [[nodiscard]] const Task& task() const { return step_->tasks.at(tasks_done_); }
    [[nodiscard]] std::string right_move() const;
    /// `action` is in its standard spelling. A task may ask for a move that the rules refuse, to
    /// show that they do.
    Response play(const std::string& action);

private:
    Response complete_task(std::vector<Response::Move> moves);

    const LessonStep* step_;
    Standing now_;
    Seat seat_;
    int tasks_done_ = 0;
};

}  // namespace parlour::coach
