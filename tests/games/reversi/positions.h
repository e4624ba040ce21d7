#pragma once

#include "games/reversi/rules.h"
#include "support/games.h"

/// Reversi positions for tests.
namespace parlour::test {

inline reversi::Board board_of(const History& game) {
    return game.now().observe(spectator).as<reversi::Position>().board();
}

/// `cells` is a text board with its rows joined.
inline History set_up(int side, std::string_view cells, Seat mover = 0) {
    History game = played("reversi", "size=" + std::to_string(side), "");
    std::string edit = "to-move:" + std::to_string(mover + 1);
    const Size size{side, side};
    for (const Cell cell : size) {
        edit += std::string{' ', cells.at(size.index(cell)), ':'} + cell_name(cell);
    }
    game.take({.kind = Step::Kind::edit, .text = edit});
    return game;
}

/// Places a disc at random, or passes. The game must not be over.
inline void move_randomly(reversi::Board& board, Random& random) {
    if (!board.can_place()) return board.give_turn_to(opponent(board.mover()));
    std::vector<Cell> moves;
    reversi::for_each_cell(board.moves(), board.side(), [&](Cell cell) { moves.push_back(cell); });
    board.place(random.pick(moves));
}

}  // namespace parlour::test
