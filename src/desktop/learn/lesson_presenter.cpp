#include "desktop/learn/lesson_presenter.h"

#include "desktop/learn/diagram_scene.h"
#include "store/history/statistics.h"
#include "store/system.h"
#include "table/setup.h"

namespace parlour::desktop {

LessonPresenter::LessonPresenter(const Game& game)
    : game_(game), lesson_(coach::read_lesson(coach::lesson_text(game.model))) {}

scene::Items LessonPresenter::marks() const {
    if (over()) return {};
    return diagram_marks(game_.view, seen(), lesson_.steps[step_].diagram);
}

Message LessonPresenter::heading() const {
    return over() ? say("You are ready") : lesson_.steps[step_].title;
}

Message LessonPresenter::text() const {
    return over() ? lesson_.farewell : lesson_.steps[step_].text;
}

Message LessonPresenter::status() const {
    return over() ? say("The lesson is over") : say("Step {0} of {1}", step_ + 1, step_count());
}

Message LessonPresenter::task() const {
    return open() ? attempt_->task().prompt : Message{};
}

Record LessonPresenter::first_game() const {
    const Setup setup = history::at_level(usual_setup(game_.model), lowest_level);
    return begin_game(setup, fresh_seed(), steady_clock());
}

void LessonPresenter::go_to(int step) {
    step_ = step;
    if (!over()) attempt_.emplace(game_.model, lesson_.steps[step_]);
    emit step_begun();
}

void LessonPresenter::play(const std::string& action) {
    emit responded(attempt_->play(action));
}

}  // namespace parlour::desktop
