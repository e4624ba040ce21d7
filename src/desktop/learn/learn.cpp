#include "desktop/learn/learn.h"

namespace parlour::desktop {

void open_lesson(Stage&) {}

void open_puzzle(Stage&) {}

bool has_lesson(const GameModel&) {
    return false;
}

bool has_puzzles(const GameModel&) {
    return false;
}

}  // namespace parlour::desktop
