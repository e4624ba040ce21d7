#include "games/filler/claim.h"

#include <deque>
#include <limits>

namespace parlour::filler {
namespace {

constexpr int never_reached = std::numeric_limits<int>::max();

/// How many changes of colour the seats need, at best, to take each free cell.
Grid<int> moves_to_take(const Board& board, SeatSet seats) {
    Grid<int> moves(board.size(), never_reached);
    std::deque<Cell> waiting;
    for (const Cell cell : board.size()) {
        if (!board.owner(cell) || !seats.contains(*board.owner(cell))) continue;
        moves[cell] = 0;
        waiting.push_back(cell);
    }
    for (; !waiting.empty(); waiting.pop_front()) {
        const Cell from = waiting.front();
        for (const Cell step : adjacent_offsets) {
            const Cell next = from + step;
            if (!moves.contains(next) || board.owner(next)) continue;
            const bool same_patch = !board.owner(from) && board.map()[from] == board.map()[next];
            const int needed = moves[from] + (same_patch ? 0 : 1);
            if (needed >= moves[next]) continue;
            moves[next] = needed;
            waiting.insert(same_patch ? waiting.begin() + 1 : waiting.end(), next);
        }
    }
    return moves;
}

}  // namespace

Claim::Claim(const Board& board, Seat seat, SeatSet playing)
    : owned(board.cells_of(seat)), walled_off(board.size()) {
    playing.erase(seat);
    const Grid<int> own = moves_to_take(board, {seat});
    const Grid<int> rivals = moves_to_take(board, playing);
    for (const Cell cell : board.size()) {
        if (board.owner(cell) || own[cell] >= rivals[cell]) continue;
        ++nearer;
        if (rivals[cell] == never_reached) walled_off.insert(cell);
    }
}

}  // namespace parlour::filler
