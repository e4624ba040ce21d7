#include "games/reversi/editing.h"

#include "games/common/board/edit_kits.h"
#include "games/reversi/rules.h"

namespace parlour::reversi {

EditKit edit_kit(const Observation& seen) {
    const Board& board = seen.as<Position>().board();
    return grid_kit(board.size(), [&](Cell cell) { return static_cast<char>(board.at(cell)); });
}

}  // namespace parlour::reversi
