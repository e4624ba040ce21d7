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
      puzzle_(game.model),
      earlier_(panel().add_button("plain", translated(say("&Earlier")))),
      again_(panel().add_button("plain", translated(say("&Restart")))),
      show_me_(panel().add_button("plain", translated(say("Show &me")))) {
    earlier_->setToolTip(translated(say("The puzzle of the day before")));
    connect(earlier_, &QPushButton::clicked, this, &PuzzlePage::go_to_day_before);
    connect(again_, &QPushButton::clicked, &puzzle_, &PuzzlePresenter::restart);
    connect(show_me_, &QPushButton::clicked, this, &PuzzlePage::show_me);

    connect(&puzzle_, &PuzzlePresenter::search_begun, this, [this] {
        show_topic(translated(say("Looking for a puzzle…")));
        show_task();
    });
    connect(&puzzle_, &PuzzlePresenter::attempt_begun, this, &PuzzlePage::show_attempt);
    connect(&puzzle_, &PuzzlePresenter::responded, this, [this](const coach::Response& response) {
        play_out(response, [this] { show_task(); });
    });
    connect(&puzzle_, &PuzzlePresenter::move_found, this, &PuzzlePage::demonstrate);
    connect(&puzzle_, &PuzzlePresenter::failed, this,
            [this](const Message& problem) { show_topic(sentence(problem)); });
    puzzle_.look_for_puzzle(date);
}

QString PuzzlePage::title() const {
    return translated(say("Daily puzzle: {0}", game()->name));
}

QString PuzzlePage::status() const {
    return translated(puzzle_.status());
}

void PuzzlePage::go_to_day_before() {
    // Meanwhile the board shows the puzzle before, or else nothing.
    if (puzzle_.found()) {
        begin(puzzle_.seen());
        hold();
    }
    puzzle_.look_for_puzzle(puzzle_.date().addDays(-1));
}

void PuzzlePage::show_attempt() {
    begin(puzzle_.seen());
    show_topic(translated(say("Only one first move works.")));
    show_task();
}

void PuzzlePage::show_topic(const QString& text) {
    panel().set_topic(renewable([date = puzzle_.date()] {
                          return QLocale().toString(date, QLocale::LongFormat);
                      }),
                      translated(say("Daily puzzle")), text);
}

void PuzzlePage::show_task() {
    const bool open = puzzle_.open();
    panel().set_task(open ? translated(puzzle_.task()) : QString());
    again_->setEnabled(puzzle_.found());
    show_me_->setEnabled(open);
    if (puzzle_.finished()) {
        show_topic(translated(puzzle_.task()));
        panel().set_task(
            puzzle_.helped()
                ? translated(say("That is how it is done. Restart, and play it yourself."))
                : translated(say("Solved! There is a new puzzle tomorrow.")));
        if (!puzzle_.helped()) stage().play_sound(scene::Sound::win);
    }
    emit changed();
}

void PuzzlePage::take(const std::string& action) {
    hold();
    puzzle_.play(action);
}

void PuzzlePage::show_me() {
    if (!ready()) return;
    hold();
    puzzle_.look_for_move();
}

}  // namespace parlour::desktop
