#include "games/common/goban/ladders.h"

namespace parlour::goban {
namespace {

Spots ways_out(const Chains& board, Spot stone) {
    Spots moves;
    add_counter_captures(board, stone, moves);
    const auto liberties = board.liberties(stone) == 1
                               ? std::array{board.last_liberty(stone), nowhere}
                               : two_liberties(board, stone);
    for (const Spot liberty : liberties) {
        if (board.is_legal(liberty)) moves.add(liberty);
    }
    return moves;
}

/// One chain's flight. A chase that branches for too long counts as an escape.
class Chase {
public:
    explicit Chase(Spot prey) : prey_(prey) {}

    bool survives(const Chains& before, Spot own_move) {
        Chains board = before;
        board.play(own_move);
        if (board.liberties(prey_) != 2) return board.liberties(prey_) > 2;
        return std::ranges::none_of(two_liberties(board, prey_),
                                    [&](Spot atari) { return catches_by_atari(board, atari); });
    }

    bool catches_by_atari(const Chains& board, Spot atari) {
        const Spot exit = board.last_liberty(prey_, atari);
        const bool wide_open = std::ranges::count_if(sides, [&](int side) {
                                   return board.at(exit + side) == vacant && exit + side != atari;
                               }) >= 3;
        return !wide_open && board.captor(exit) == vacant && catches(board, atari);
    }

    bool catches(const Chains& before, Spot hunters_move) {
        if (--steps_left_ < 0 || !before.is_legal(hunters_move)) return false;
        Chains board = before;
        board.play(hunters_move);
        return board.liberties(prey_) <= 2 &&
               std::ranges::none_of(ways_out(board, prey_),
                                    [&](Spot move) { return survives(board, move); });
    }

private:
    Spot prey_;
    int steps_left_ = 4 * largest_size;  // Enough for a ladder from corner to corner.
};

}  // namespace

Spots escapes(const Chains& board, Spot stone) {
    Spots moves;
    for (const Spot move : ways_out(board, stone)) {
        if (Chase(stone).survives(board, move)) moves.add(move);
    }
    return moves;
}

Spots ladders(const Chains& board, Spot stone) {
    Spots moves;
    for (const Spot atari : two_liberties(board, stone)) {
        if (Chase(stone).catches_by_atari(board, atari)) moves.add(atari);
    }
    return moves;
}

Spots nets(const Chains& board, Spot stone) {
    Spots moves;
    const auto [one, other] = two_liberties(board, stone);
    for (const int side : sides) {
        const Spot move = one + side;
        const bool beside_both = std::ranges::find(sides, other - move) != sides.end();
        if (beside_both && Chase(stone).catches(board, move)) moves.add(move);
    }
    return moves;
}

bool is_caught_after(const Chains& board, Spot move, Spot stone) {
    return !Chase(stone).survives(board, move);
}

}  // namespace parlour::goban
