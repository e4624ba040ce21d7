#include "games/morris/trail.h"

#include <algorithm>

namespace parlour::morris {

void Trail::clear() {
    tally_ = {};
    keys_.clear();
    keys_.reserve(most_idle_moves + 1);
    repeated_ = false;
}

bool Trail::is_repeated(Board::Key key) const {
    return std::ranges::count(keys_, key) >= drawing_repetitions;
}

}  // namespace parlour::morris
