#pragma once

#include <QDate>

#include "coach/puzzle/attempt.h"
#include "desktop/learn/exercise_page.h"
#include "desktop/work/errand.h"
#include "store/thread_worker.h"

class QPushButton;

namespace parlour::desktop {

/// A game's puzzle of one day. Every search runs on another thread.
class PuzzlePage : public ExercisePage {
    Q_OBJECT

public:
    PuzzlePage(Stage& stage, const Game& game, QDate date);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString status() const override;

protected:
    void take(const std::string& action) override;

private:
    void look_for_puzzle();
    void start();
    void show_topic(const QString& text);
    void show_task();
    void show_me();

    QDate date_;
    std::optional<coach::Puzzle> puzzle_;
    std::optional<coach::PuzzleAttempt> attempt_;
    bool shown_ = false;  // Whether the learner has been shown a move of this puzzle.
    QPushButton* earlier_;
    QPushButton* again_;
    QPushButton* show_me_;
    ThreadWorker worker_;  // Before the errand, which tells it to stop as it goes.
    Errand errand_;
};

}  // namespace parlour::desktop
