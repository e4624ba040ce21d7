#pragma once

#include "games/common/goban/notation.h"
#include "support/games.h"

namespace parlour::test {

/// A game of Go set up from a text board, with `mover` (from 1) to play.
inline History go_board(const std::vector<std::string>& rows, const std::string& settings = "",
                        int mover = 1) {
    const int side = static_cast<int>(rows.size());
    History history(record_of("go", "size=" + std::to_string(side) + " " + settings));
    std::string edit = "to-move:" + std::to_string(mover);
    for (const Cell point : Size{side, side}) {
        const char sign = rows[point.y][point.x];
        if (sign != '.')
            edit += std::string{' ', sign, ':'} + goban::point_name(point, {side, side});
    }
    history.take({.kind = Step::Kind::edit, .text = edit});
    return history;
}

/// Black has 20 points on the left and White 13 on the right, with a dead stone on b4.
inline const std::vector<std::string> finished_7x7{"...xo..", "...xo..", "...xo..", ".o.xo..",
                                                   "...xo..", "...xoo.", "..xxo.."};

}  // namespace parlour::test
