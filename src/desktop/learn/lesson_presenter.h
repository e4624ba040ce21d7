#pragma once

#include <QObject>

#include "coach/lesson/attempt.h"
#include "games/catalog.h"

namespace parlour::desktop {

/// Stands between a lesson, with the learner's way through it, and its page. It makes no widget.
class LessonPresenter : public QObject {
    Q_OBJECT

public:
    /// Throws Error if the game has no lesson. Connect to it, and then go to a step.
    explicit LessonPresenter(const Game& game);

    /// From 0. The one after the last is the farewell.
    [[nodiscard]] int step() const { return step_; }
    [[nodiscard]] int step_count() const { return static_cast<int>(lesson_.steps.size()); }
    [[nodiscard]] bool over() const { return step_ == step_count(); }
    /// Whether the step has a task left.
    [[nodiscard]] bool open() const { return !over() && !attempt_->finished(); }
    [[nodiscard]] Observation seen() const { return attempt_->now().observe(attempt_->seat()); }
    /// What the step points out as it begins.
    [[nodiscard]] scene::Items marks() const;
    [[nodiscard]] Message heading() const;
    [[nodiscard]] Message text() const;
    [[nodiscard]] Message status() const;
    /// Empty unless the step is open.
    [[nodiscard]] Message task() const;
    /// Against the easiest computer, to play after the lesson.
    [[nodiscard]] Record first_game() const;

    void go_to(int step);
    /// These two need an open step.
    void play(const std::string& action);
    [[nodiscard]] std::string right_move() const { return attempt_->right_move(); }

signals:
    void step_begun();
    void responded(const parlour::coach::Response& response);

private:
    const Game& game_;
    coach::Lesson lesson_;
    int step_ = 0;
    std::optional<coach::LessonAttempt> attempt_;  // At the farewell, still that of the last step.
};

}  // namespace parlour::desktop
