#include "games/reversi/evaluation.h"

#include <algorithm>

namespace parlour::reversi {
namespace {

using search::Value;

// A move more matters most when there are few, so mobility is a share of all moves.
constexpr Value all_mobility_value = 900;
/// An empty cell beside one's disc is a move for the other side, sooner or later.
constexpr Value exposure_cost = 14;
constexpr Value stable_disc_value = 35;
constexpr Value edge_disc_value = 10;
// These are for a side of 8. A longer edge makes its corners worth more.
constexpr Value corner_value = 380;
constexpr Value corner_to_take_value = 240;
constexpr Value corner_threatened_value = 70;
/// Discs beside an empty corner, which may open it to the other side.
constexpr Value diagonal_neighbour_cost = 190;
constexpr Value lone_edge_neighbour_cost = 90;
constexpr Value backed_edge_neighbour_cost = 35;
/// The number of discs says nothing until so few cells are left.
constexpr int counting_from = 12;
constexpr Value counted_disc_value = 2;

struct Corner {
    Cell cell;
    Cell inward;
};

std::array<Corner, 4> corners(int side) {
    const int last = side - 1;
    return {
        {{{0, 0}, {1, 1}}, {{last, 0}, {-1, 1}}, {{0, last}, {1, -1}}, {{last, last}, {-1, -1}}}};
}

Value corner_worth(const Rows& own, Corner corner, bool empty) {
    if (!empty) return holds(own, corner.cell) ? corner_value : 0;
    Value cost = holds(own, corner.cell + corner.inward) ? diagonal_neighbour_cost : 0;
    for (const Cell along : {Cell{corner.inward.x, 0}, Cell{0, corner.inward.y}}) {
        if (!holds(own, corner.cell + along)) continue;
        cost += holds(own, corner.cell + along * 2) ? backed_edge_neighbour_cost
                                                    : lone_edge_neighbour_cost;
    }
    return -cost;
}

Value corner_lead(const Board& board, const Rows& replies) {
    const Rows& own = board.discs(board.mover());
    const Rows& foe = board.discs(opponent(board.mover()));
    Value lead = 0;
    bool can_take_one = false;
    for (const Corner corner : corners(board.side())) {
        const bool empty = !holds(own, corner.cell) && !holds(foe, corner.cell);
        lead += corner_worth(own, corner, empty) - corner_worth(foe, corner, empty);
        can_take_one |= holds(board.moves(), corner.cell);
        if (holds(replies, corner.cell)) lead -= corner_threatened_value;
    }
    if (can_take_one) lead += corner_to_take_value;
    return lead * board.side() / 8;
}

/// What a seat's discs are worth by where they lie, the corners apart.
Value shape_worth(const Board& board, Seat seat) {
    const Rows& own = board.discs(seat);
    const int last = board.side() - 1;
    Rows exposed;
    int on_edges = std::popcount(std::uint64_t{own[last]} << 32 | own[0]);
    for (int y = 0; y <= last; ++y) {
        const Row near = row_at(own, y - 1) | own[y] | own[y + 1];
        exposed[y] = (near << 1 | near | near >> 1) & board.empty_in_row(y);
        on_edges += static_cast<int>((own[y] & 1U) + (own[y] >> last));
    }
    Value worth = edge_disc_value * on_edges - exposure_cost * count(exposed, board.side());
    const Row ends = Row{1} << last | 1U;
    if (((own[0] | own[last]) & ends) != 0) {
        worth += stable_disc_value * count(stable_discs(board, seat), board.side());
    }
    return worth;
}

}  // namespace

Rows stable_discs(const Board& board, Seat seat) {
    const Rows& own = board.discs(seat);
    const int side = board.side();
    Rows stable{};
    for (const auto [corner, inward] : corners(side)) {
        int longest = side;
        for (int y = corner.y; holds(own, {corner.x, y}); y += inward.y) {
            const int run =
                inward.x > 0 ? std::countr_one(own[y]) : std::countl_one(own[y] << (32 - side));
            const int length = std::min(run, longest);
            stable[y] |= ((Row{1} << length) - 1) << (inward.x > 0 ? 0 : side - length);
            // The last disc of a step as long as the one before could be turned on the diagonal.
            longest = length == side ? side : std::max(length - 1, 1);
        }
    }
    return stable;
}

Value estimate(const Board& board) {
    const Seat mover = board.mover();
    const Seat other = opponent(mover);
    const Rows replies = board.moves_of(other);
    const int own_moves = count(board.moves(), board.side());
    const int foe_moves = count(replies, board.side());

    Value lead = all_mobility_value * (own_moves - foe_moves) / (own_moves + foe_moves + 4);
    lead += corner_lead(board, replies) + shape_worth(board, mover) - shape_worth(board, other);
    lead += counted_disc_value * std::max(counting_from - board.empty_count(), 0) *
            (board.disc_count(mover) - board.disc_count(other));
    return std::clamp(lead, -largest_estimate, largest_estimate);
}

Value place_value(int side, Cell cell) {
    const int across = std::min(cell.x, side - 1 - cell.x);
    const int down = std::min(cell.y, side - 1 - cell.y);
    if (std::max(across, down) > 1) return across == 0 || down == 0 ? edge_disc_value : 0;
    constexpr std::array by_distance{corner_value, -lone_edge_neighbour_cost,
                                     -diagonal_neighbour_cost};
    return by_distance[across + down];
}

}  // namespace parlour::reversi
