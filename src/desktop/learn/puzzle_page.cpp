#include "desktop/learn/puzzle_page.h"

#include <QLocale>
#include <QPushButton>

#include "desktop/language/renewal.h"
#include "desktop/learn/exercise_panel.h"
#include "desktop/look/words.h"
#include "store/user_data.h"

namespace parlour::desktop {

PuzzlePage::PuzzlePage(Stage& stage, const Game& game, QDate date)
    : ExercisePage(stage, game, stage.user_data().settings().preferences),
      date_(date),
      earlier_(panel().add_button("plain", translated(say("&Earlier")))),
      again_(panel().add_button("plain", translated(say("&Restart")))),
      show_me_(panel().add_button("plain", translated(say("Show &me")))),
      errand_(worker_, [this](const Message& problem) { show_topic(sentence(problem)); }) {
    earlier_->setToolTip(translated(say("The puzzle of the day before")));
    connect(earlier_, &QPushButton::clicked, this, [this] {
        date_ = date_.addDays(-1);
        look_for_puzzle();
    });
    connect(again_, &QPushButton::clicked, this, &PuzzlePage::start);
    connect(show_me_, &QPushButton::clicked, this, &PuzzlePage::show_me);
    look_for_puzzle();
}

QString PuzzlePage::title() const {
    return translated(say("Daily puzzle: {0}", game()->name));
}

QString PuzzlePage::status() const {
    if (!attempt_) return translated(say("Daily puzzle"));
    if (attempt_->finished()) return translated(say("The puzzle is finished"));
    const coach::Goal& left = attempt_->goal();
    if (left.turns == 0) return translated(say("Your move"));
    const Message moves = say_count(left.turns, "{0} move left", "{0} moves left");
    return translated(left.points > 0 ? say("{0} · {1} still to take", moves, left.points) : moves);
}

void PuzzlePage::look_for_puzzle() {
    // Meanwhile the board shows the puzzle before, or else nothing.
    if (attempt_) {
        begin(attempt_->seen());
        hold();
    }
    puzzle_.reset();
    attempt_.reset();
    shown_ = false;
    show_topic(translated(say("Looking for a puzzle…")));
    show_task();
    const coach::Date date = std::chrono::year(date_.year()) / date_.month() / date_.day();
    errand_.start([this, model = game(), date](const std::stop_token& stop) {
        return [this, found = coach::find_puzzle(*model, date, stop)] {
            puzzle_ = found;
            start();
        };
    });
}

void PuzzlePage::start() {
    errand_.drop();
    attempt_.emplace(puzzle_.value());
    begin(attempt_->seen());
    show_topic(translated(say("Only one first move works.")));
    show_task();
}

void PuzzlePage::show_topic(const QString& text) {
    panel().set_topic(
        renewable([date = date_] { return QLocale().toString(date, QLocale::LongFormat); }),
        translated(say("Daily puzzle")), text);
}

void PuzzlePage::show_task() {
    const bool open = attempt_ && !attempt_->finished();
    panel().set_task(open ? translated(puzzle_->task) : QString());
    again_->setEnabled(attempt_.has_value());
    show_me_->setEnabled(open);
    if (attempt_ && !open) {
        show_topic(translated(puzzle_->task));
        panel().set_task(
            shown_ ? translated(say("That is how it is done. Restart, and play it yourself."))
                   : translated(say("Solved! There is a new puzzle tomorrow.")));
        if (!shown_) stage().play_sound(scene::Sound::win);
    }
    emit changed();
}

void PuzzlePage::take(const std::string& action) {
    hold();
    errand_.start([this, before = attempt_.value(), action](const std::stop_token& stop) {
        coach::PuzzleAttempt attempt = before;
        const coach::Response response = attempt.play(action, stop);
        return [this, attempt, response] {
            attempt_ = attempt;
            play_out(response, [this] { show_task(); });
        };
    });
}

void PuzzlePage::show_me() {
    if (!ready()) return;
    hold();
    shown_ = true;
    errand_.start([this, attempt = attempt_.value()](const std::stop_token& stop) {
        return [this, action = attempt.right_move(stop)] { demonstrate(action); };
    });
}

}  // namespace parlour::desktop
