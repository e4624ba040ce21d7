#pragma once

#include "desktop/learn/exercise_page.h"
#include "desktop/learn/lesson_presenter.h"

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
    void show_step();
    void show_task();

    LessonPresenter lesson_;
    QPushButton* back_;
    QPushButton* show_me_;
    QPushButton* skip_;
    QPushButton* next_;
    QPushButton* play_;
};

}  // namespace parlour::desktop
