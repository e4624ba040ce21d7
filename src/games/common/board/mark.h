#pragma once

#include <string>
#include <vector>

#include "core/grid.h"
#include "core/seat.h"

namespace parlour {

/// What a cell of a board for two holds, as its sign on a text board.
enum class Mark : char { none = '.', first = 'x', second = 'o' };

[[nodiscard]] constexpr Mark mark_of(Seat seat) {
    return seat == 0 ? Mark::first : Mark::second;
}
/// `mark` must not be Mark::none.
[[nodiscard]] constexpr Seat seat_of(Mark mark) {
    return mark == Mark::first ? 0 : 1;
}

[[nodiscard]] inline std::vector<std::string> text_rows(const Grid<Mark>& marks) {
    return text_rows(marks.size(), [&](Cell cell) { return static_cast<char>(marks[cell]); });
}

}  // namespace parlour
