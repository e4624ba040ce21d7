#include "desktop/learn/puzzle_presenter.h"

namespace parlour::desktop {

PuzzlePresenter::PuzzlePresenter(const GameModel& game)
    : game_(game), errand_(worker_, [this](const Message& problem) { emit failed(problem); }) {}

Message PuzzlePresenter::status() const {
    if (!attempt_) return say("Daily puzzle");
    if (attempt_->finished()) return say("The puzzle is finished");
    const coach::Goal& left = attempt_->goal();
    if (left.turns == 0) return say("Your move");
    const Message moves = say_count(left.turns, "{0} move left", "{0} moves left");
    return left.points > 0 ? say("{0} · {1} still to take", moves, left.points) : moves;
}

void PuzzlePresenter::look_for_puzzle(QDate date) {
    date_ = date;
    puzzle_.reset();
    attempt_.reset();
    helped_ = false;
    emit search_begun();
    const coach::Date day = std::chrono::year(date.year()) / date.month() / date.day();
    errand_.start([this, model = &game_, day](const std::stop_token& stop) {
        return [this, puzzle = coach::find_puzzle(*model, day, stop)] {
            puzzle_ = puzzle;
            restart();
        };
    });
}

void PuzzlePresenter::restart() {
    errand_.drop();
    attempt_.emplace(puzzle_.value());
    emit attempt_begun();
}

void PuzzlePresenter::play(const std::string& action) {
    errand_.start([this, before = attempt_.value(), action](const std::stop_token& stop) {
        coach::PuzzleAttempt attempt = before;
        const coach::Response response = attempt.play(action, stop);
        return [this, attempt, response] {
            attempt_ = attempt;
            emit responded(response);
        };
    });
}

void PuzzlePresenter::look_for_move() {
    helped_ = true;
    errand_.start([this, attempt = attempt_.value()](const std::stop_token& stop) {
        return [this, action = attempt.right_move(stop)] { emit move_found(action); };
    });
}

}  // namespace parlour::desktop
