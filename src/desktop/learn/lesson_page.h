#pragma once

#include "coach/lesson/attempt.h"
#include "desktop/learn/exercise_page.h"

class QPushButton;

namespace parlour::desktop {

/// A game's lesson, step by step.
class LessonPage : public ExercisePage {
    Q_OBJECT

public:
    /// Throws Error if the game has none.
    LessonPage(Stage& stage, const Game& game);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString status() const override;

protected:
    void take(const std::string& action) override;

private:
    [[nodiscard]] int step_count() const { return static_cast<int>(lesson_.steps.size()); }
    /// The one after the last is the farewell.
    void go_to(int step);
    void show_task();
    void play_first_game();

    coach::Lesson lesson_;
    int step_ = 0;
    std::optional<coach::LessonAttempt> attempt_;
    QPushButton* back_;
    QPushButton* show_me_;
    QPushButton* skip_;
    QPushButton* next_;
    QPushButton* play_;
};

}  // namespace parlour::desktop
