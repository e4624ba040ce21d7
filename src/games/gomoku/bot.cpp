#include "games/gomoku/bot.h"

#include "games/gomoku/rules.h"

namespace parlour::gomoku {

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Seat seat = *seen.viewer;
    const std::vector<Cell> points = position.legal_actions(seat);
    for (const Seat side : {seat, opponent(seat)}) {
        for (const Cell point : points) {
            if (position.win_at(side, point)) return point_name(point);
        }
    }
    return point_name(thinking.random().pick(points));
}

}  // namespace parlour::gomoku
