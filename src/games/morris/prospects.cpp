#include "games/morris/prospects.h"

#include "games/common/coaching/forced_goal.h"

namespace parlour::morris {
namespace {

Points closable(Points men, Points vacant, bool from_anywhere) {
    Points found;
    for (const Line& line : lines) {
        const Points gap = line.points - men;
        if (gap.size() != 1 || !vacant.contains(gap)) continue;
        if (from_anywhere || next_to(men - line.points).contains(gap)) found |= gap;
    }
    return found;
}

bool goes_anywhere(const Board& board, Seat seat) {
    return board.in_hand(seat) > 0 || board.flies(seat);
}

}  // namespace

Points mill_points(const Board& board, Seat seat) {
    return closable(board.men(seat), board.vacant(), goes_anywhere(board, seat));
}

Points later_mill_points(const Board& board, Seat seat) {
    Points found;
    if (goes_anywhere(board, seat)) return found;
    for (const Point from : board.men(seat)) {
        for (const Point to : adjacent[from] & board.vacant()) {
            const Points men = (board.men(seat) - Points::of(from)) | Points::of(to);
            found |= closable(men, all_points - men - board.men(opponent(seat)), false);
        }
    }
    return found;
}

Points fork_points(const Board& board, Seat seat) {
    if (board.in_hand(seat) < 2) return {};
    Points on_one;
    Points on_two;
    for (const Line& line : lines) {
        const Points gaps = line.points - board.men(seat);
        if (gaps.size() != 2 || !board.vacant().contains(gaps)) continue;
        on_two |= on_one & gaps;
        on_one |= gaps;
    }
    return on_two;
}

int slide_count(const Board& board, Seat seat) {
    int slides = 0;
    for (const Point man : board.men(seat)) slides += (adjacent[man] & board.vacant()).size();
    return slides;
}

std::optional<int> turns_to_a_mill(const Position& position, Seat seat, int most, int allowance) {
    const auto has_closed = [seat, men = position.board().men_left(seat)](const Position& reached) {
        const Board& board = reached.board();
        return board.removal_due() && board.mover() == seat && board.men_left(seat) == men;
    };
    return turns_to_force(position, {seat}, has_closed, most, allowance);
}

}  // namespace parlour::morris
