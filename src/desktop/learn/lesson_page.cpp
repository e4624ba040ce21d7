#include "desktop/learn/lesson_page.h"

#include <QPushButton>

#include "desktop/learn/exercise_panel.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

// The usual pieces and labels, since the lesson's words name them.
LessonPage::LessonPage(Stage& stage, const Game& game)
    : ExercisePage(stage, game, {}),
      lesson_(game),
      back_(panel().add_button("plain", translated(say("&Back")))),
      show_me_(panel().add_button("plain", translated(say("Show &me")))),
      skip_(panel().add_button("plain", translated(say("S&kip")))),
      next_(panel().add_button("primary", translated(say("&Next")))),
      play_(panel().add_button("primary", usual_setup(game.model).players.size() > 1
                                              ? translated(say("&Play level 1"))
                                              : translated(say("&Play a game")))) {
    connect(back_, &QPushButton::clicked, this, [this] { lesson_.go_to(lesson_.step() - 1); });
    for (QPushButton* onward : {skip_, next_}) {
        connect(onward, &QPushButton::clicked, this, [this] { lesson_.go_to(lesson_.step() + 1); });
    }
    connect(show_me_, &QPushButton::clicked, this, [this] {
        if (ready() && !playing_out()) demonstrate(lesson_.right_move());
    });
    connect(play_, &QPushButton::clicked, this,
            [this, &stage] { stage.play(lesson_.first_game()); });
    connect(&lesson_, &LessonPresenter::step_begun, this, &LessonPage::show_step);
    connect(&lesson_, &LessonPresenter::responded, this, [this](const coach::Response& response) {
        play_out(response, [this] { show_task(); });
    });
    lesson_.go_to(0);
}

QString LessonPage::title() const {
    return translated(say("Learn to play: {0}", game()->name));
}

QString LessonPage::status() const {
    return translated(lesson_.status());
}

void LessonPage::show_step() {
    begin(lesson_.seen(), lesson_.marks());
    if (lesson_.over()) hold();
    panel().set_topic(translated(game()->name), translated(lesson_.heading()),
                      translated(lesson_.text()));
    show_task();
    emit changed();
}

void LessonPage::show_task() {
    const int step = lesson_.step();
    const bool over = lesson_.over();
    const bool open = lesson_.open();
    panel().set_progress(open || over ? step : step + 1, lesson_.step_count());
    panel().set_task(translated(lesson_.task()));
    back_->setEnabled(step > 0);
    show_me_->setVisible(open);
    skip_->setVisible(open);
    next_->setVisible(!open && !over);
    play_->setVisible(over);
    if (!open) (over ? play_ : next_)->setFocus();
}

void LessonPage::take(const std::string& action) {
    if (!playing_out()) lesson_.play(action);
}

}  // namespace parlour::desktop
