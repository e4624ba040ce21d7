#include "games/reversi/prospect.h"

#include <algorithm>

namespace parlour::reversi {
namespace {

int frontier_of(const Board& board, Seat seat) {
    const auto empty_in = [&](int y) {
        return y >= 0 && y < board.side() ? board.empty_in_row(y) : Row{0};
    };
    int discs = 0;
    for (int y = 0; y < board.side(); ++y) {
        const Row near = empty_in(y - 1) | empty_in(y) | empty_in(y + 1);
        discs += std::popcount((near << 1 | near | near >> 1) & board.discs(seat)[y]);
    }
    return discs;
}

}  // namespace

std::vector<Cell> corners_open_to(const Board& board, Seat seat) {
    const Rows moves = board.moves_of(seat);
    std::vector<Cell> corners;
    for (const Cell end : Size{2, 2}) {
        const Cell corner = end * (board.side() - 1);
        if (holds(moves, corner)) corners.push_back(corner);
    }
    return corners;
}

bool is_corner(const Board& board, Cell cell) {
    const int last = board.side() - 1;
    return cell.x % last == 0 && cell.y % last == 0;
}

bool borders_an_empty_cell(const Board& board, Cell cell) {
    return std::ranges::any_of(neighbour_offsets, [&](Cell way) {
        return board.size().contains(cell + way) && board.at(cell + way) == Mark::none;
    });
}

Prospect::Prospect(const Board& board, Cell move) : cell(move), after(board) {
    const Seat seat = board.mover();
    after.place(move);
    replies = count(after.moves(), board.side());
    own_moves = count(after.moves_of(seat), board.side());
    frontier = frontier_of(after, seat);
    opens_a_corner = std::ranges::any_of(corners_open_to(after, after.mover()), [&](Cell corner) {
        return !holds(board.moves_of(after.mover()), corner);
    });
}

std::vector<Prospect> prospects_of(const Board& board) {
    std::vector<Prospect> all;
    for_each_cell(board.moves(), board.side(), [&](Cell move) { all.emplace_back(board, move); });
    return all;
}

}  // namespace parlour::reversi
