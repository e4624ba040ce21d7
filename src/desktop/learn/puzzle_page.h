#pragma once

#include "desktop/learn/exercise_page.h"
#include "desktop/learn/puzzle_presenter.h"

class QPushButton;

namespace parlour::desktop {

/// A game's puzzle of one day.
class PuzzlePage : public ExercisePage {
    Q_OBJECT

public:
    PuzzlePage(Stage& stage, const Game& game, QDate date);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString status() const override;

protected:
    void take(const std::string& action) override;

private:
    void go_to_day_before();
    void show_attempt();
    void show_topic(const QString& text);
    void show_task();
    void show_me();

    PuzzlePresenter puzzle_;
    QPushButton* earlier_;
    QPushButton* again_;
    QPushButton* show_me_;
};

}  // namespace parlour::desktop
