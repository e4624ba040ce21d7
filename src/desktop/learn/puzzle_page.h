#pragma once

#include <QDate>

#include "coach/puzzle/attempt.h"
#include "desktop/learn/exercise_page.h"
#include "store/thread_worker.h"

class QPushButton;

namespace parlour::desktop {

/// A game's puzzle of one day. Every search runs on another thread.
class PuzzlePage : public ExercisePage {
    Q_OBJECT

public:
    PuzzlePage(Stage& stage, const Game& game, QDate date);
    ~PuzzlePage() override;

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString status() const override;

protected:
    void take(const std::string& action) override;

private:
    /// Stops the job before it, whose reply is then dropped.
    void work(std::function<Worker::Reply(const std::stop_token&)> job);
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
    std::stop_source stop_;
    ThreadWorker worker_;
};

}  // namespace parlour::desktop
