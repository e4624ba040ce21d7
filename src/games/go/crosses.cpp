#include "games/go/crosses.h"

namespace parlour::go {

std::vector<Cell> Crosses::of(Seat captor) const {
    std::vector<Cell> points;
    for (const Cell point : captors_.size()) {
        if (captors_[point] == mark_of(captor)) points.push_back(point);
    }
    return points;
}

void Crosses::follow(const goban::Board& board) {
    for (const Cell point : board.last_captured()) {
        captors_[point] = mark_of(opponent(board.mover()));
    }
    for (const goban::Block& block : goban::blocks_of(board.stones())) {
        for (const Cell point : block.points) {
            Mark& captor = captors_[point];
            if (captor == Mark::none) continue;
            if (block.mark != Mark::none || block.touching(board.stones(), captor) == 0) {
                captor = Mark::none;
            }
        }
    }
}

}  // namespace parlour::go
