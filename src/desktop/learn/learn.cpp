#include "desktop/learn/learn.h"

#include "desktop/learn/lesson_page.h"
#include "desktop/learn/puzzle_page.h"

namespace parlour::desktop {

void open_lesson(Stage& stage) {
    stage.open_page(std::make_unique<LessonPage>(stage, find_game(stage.current_game().id)));
}

void open_puzzle(Stage& stage) {
    stage.open_page(std::make_unique<PuzzlePage>(stage, find_game(stage.current_game().id),
                                                 QDate::currentDate()));
}

bool has_lesson(const GameModel& game) {
    return !coach::lesson_text(game).empty();
}

}  // namespace parlour::desktop
