#include "games/common/goban/sensible.h"

#include "games/common/goban/tactics.h"

namespace parlour::goban {

bool is_sensible(const Chains& board, Spot move, Sacrifices sacrifices) {
    if (fills_own_eye(board, move) || !board.is_legal(move)) return false;
    return !is_self_atari(board, move) ||
           (sacrifices == Sacrifices::to_kill && is_killing_sacrifice(board, move));
}

Spot any_sensible_move(const Chains& board, Sacrifices sacrifices, Random& random) {
    const auto spots = board.open_spots();
    const int count = static_cast<int>(spots.size());
    if (count == 0) return nowhere;
    int index = random.below(count);
    for (int tried = 0; tried < count; ++tried) {
        if (is_sensible(board, spots[index], sacrifices)) return spots[index];
        if (++index == count) index = 0;
    }
    return nowhere;
}

}  // namespace parlour::goban
