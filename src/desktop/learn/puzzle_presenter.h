#pragma once

#include <QDate>

#include "coach/puzzle/attempt.h"
#include "desktop/work/errand.h"
#include "store/thread_worker.h"

namespace parlour::desktop {

/// Stands between the puzzle of one day, with the attempt at it, and its page. It makes no widget,
/// and every search runs on another thread.
class PuzzlePresenter : public QObject {
    Q_OBJECT

public:
    /// Connect to it, and then look for a puzzle.
    explicit PuzzlePresenter(const GameModel& game);

    [[nodiscard]] QDate date() const { return date_; }
    [[nodiscard]] bool found() const { return attempt_.has_value(); }
    [[nodiscard]] bool finished() const { return found() && attempt_->finished(); }
    [[nodiscard]] bool open() const { return found() && !finished(); }
    /// Whether the learner has been shown a move of this puzzle.
    [[nodiscard]] bool helped() const { return helped_; }
    [[nodiscard]] Message status() const;
    /// These two need a puzzle that has been found.
    [[nodiscard]] Observation seen() const { return attempt_.value().seen(); }
    [[nodiscard]] const Message& task() const { return puzzle_.value().task; }

    void look_for_puzzle(QDate date);
    /// Needs a puzzle that has been found.
    void restart();
    /// These two need an open puzzle.
    void play(const std::string& action);
    void look_for_move();

signals:
    void search_begun();
    void attempt_begun();
    void responded(const parlour::coach::Response& response);
    void move_found(const std::string& action);
    void failed(const parlour::Message& problem);

private:
    const GameModel& game_;
    QDate date_;
    std::optional<coach::Puzzle> puzzle_;
    std::optional<coach::PuzzleAttempt> attempt_;
    bool helped_ = false;
    ThreadWorker worker_;  // Before the errand, which tells it to stop as it goes.
    Errand errand_;
};

}  // namespace parlour::desktop
