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

inline reversi::Board after(reversi::Board board, Cell move) {
    board.place(move);
    return board;
}

/// By trying every line on the rules' own board.
inline int final_margin(reversi::Board board) {
    const Seat mover = board.mover();
    if (board.over()) {
        const int lead = board.disc_count(mover) - board.disc_count(opponent(mover));
        return lead + std::clamp(lead, -1, 1) * board.empty_count();
    }
    if (!board.can_place()) {
        board.give_turn_to(opponent(mover));
        return -final_margin(board);
    }
    int best = -board.size().area();
    reversi::for_each_cell(board.moves(), board.side(), [&](Cell move) {
        best = std::max(best, -final_margin(after(board, move)));
    });
    return best;
}

/// From a random game that lasts so long. The mover may have to pass.
inline reversi::Board random_board(int side, int empty_count, Random& random) {
    for (;;) {
        reversi::Board board(side);
        while (!board.over() && board.empty_count() > empty_count) move_randomly(board, random);
        if (!board.over()) return board;
    }
}

inline History game_at(const reversi::Board& board) {
    std::string cells;
    for (const Cell cell : board.size()) cells += static_cast<char>(board.at(cell));
    return set_up(board.side(), cells, board.mover());
}

}  // namespace parlour::test
