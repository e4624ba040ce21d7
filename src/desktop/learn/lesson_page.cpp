#include "desktop/learn/lesson_page.h"

#include <QPushButton>

#include "desktop/learn/diagram_scene.h"
#include "desktop/learn/exercise_panel.h"
#include "desktop/look/words.h"
#include "store/history/statistics.h"
#include "store/system.h"

namespace parlour::desktop {

// The usual pieces and labels, since the lesson's words name them.
LessonPage::LessonPage(Stage& stage, const Game& game)
    : ExercisePage(stage, game, {}),
      lesson_(coach::read_lesson(coach::lesson_text(game.model))),
      back_(panel().add_button("plain", translated(say("&Back")))),
      show_me_(panel().add_button("plain", translated(say("Show &me")))),
      skip_(panel().add_button("plain", translated(say("S&kip")))),
      next_(panel().add_button("primary", translated(say("&Next")))),
      play_(panel().add_button("primary", usual_setup(game.model).players.size() > 1
                                              ? translated(say("&Play level 1"))
                                              : translated(say("&Play a game")))) {
    connect(back_, &QPushButton::clicked, this, [this] { go_to(step_ - 1); });
    for (QPushButton* onward : {skip_, next_}) {
        connect(onward, &QPushButton::clicked, this, [this] { go_to(step_ + 1); });
    }
    connect(show_me_, &QPushButton::clicked, this, [this] {
        if (ready() && !playing_out()) demonstrate(attempt_->right_move());
    });
    connect(play_, &QPushButton::clicked, this, &LessonPage::play_first_game);
    go_to(0);
}

QString LessonPage::title() const {
    return translated(say("Learn to play: {0}", game()->name));
}

QString LessonPage::status() const {
    if (step_ == step_count()) return translated(say("The lesson is over"));
    return translated(say("Step {0} of {1}", step_ + 1, step_count()));
}

void LessonPage::go_to(int step) {
    step_ = step;
    if (step_ < step_count()) {
        const coach::LessonStep& shown = lesson_.steps[step_];
        attempt_.emplace(*game(), shown);
        const Observation seen = attempt_->now().observe(attempt_->seat());
        begin(seen, diagram_marks(view(), seen, shown.diagram));
        panel().set_topic(translated(game()->name), translated(shown.title),
                          translated(shown.text));
    } else {
        begin(attempt_->now().observe(attempt_->seat()));
        hold();
        panel().set_topic(translated(game()->name), translated(say("You are ready")),
                          translated(lesson_.farewell));
    }
    show_task();
    emit changed();
}

void LessonPage::show_task() {
    const bool over = step_ == step_count();
    const bool open = !over && !attempt_->finished();
    panel().set_progress(open || over ? step_ : step_ + 1, step_count());
    panel().set_task(open ? translated(attempt_->task().prompt) : QString());
    back_->setEnabled(step_ > 0);
    show_me_->setVisible(open);
    skip_->setVisible(open);
    next_->setVisible(!open && !over);
    play_->setVisible(over);
    if (!open) (over ? play_ : next_)->setFocus();
}

void LessonPage::take(const std::string& action) {
    if (playing_out()) return;
    play_out(attempt_->play(action), [this] { show_task(); });
}

void LessonPage::play_first_game() {
    const Setup setup = history::at_level(usual_setup(*game()), lowest_level);
    stage().play(begin_game(setup, fresh_seed(), steady_clock()));
}

}  // namespace parlour::desktop
