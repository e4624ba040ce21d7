#include "games/common/goban/tactics.h"

#include "games/common/goban/marks.h"

namespace parlour::goban {
namespace {

/// The stones of the chain that `move` would be part of; empty if they are more than `most`.
Spots chain_after(const Chains& board, Spot move, int most) {
    Spots stones;
    stones.add(move);
    for (const int side : sides) {
        if (board.at(move + side) != board.mover()) continue;
        if (board.length(move + side) >= most) return {};
        board.for_each_stone(move + side, [&](Spot stone) { stones.add(stone); });
    }
    return stones.size() > most ? Spots{} : stones;
}

bool is_compact(const Spots& stones) {
    int link_ends = 0;
    for (const Spot stone : stones) {
        const auto links = std::ranges::count_if(stones, [stone](Spot other) {
            return std::abs(other - stone) == 1 || std::abs(other - stone) == stride;
        });
        if (links == stones.size() - 1) return true;  // One stone touches all the others.
        link_ends += static_cast<int>(links);
    }
    return link_ends >= 2 * stones.size();  // It holds a square.
}

}  // namespace

bool fills_own_eye(const Chains& board, Spot move) {
    const Marks edge = sides_with(board, move, rim);
    if ((sides_with(board, move, board.mover()) | edge) != side_marks) return false;
    const Marks flaws = marks_of(board, move, opponent(board.mover()));
    return edge != 0 ? flaws == 0 : !has_several(flaws);
}

bool is_self_atari(const Chains& board, Spot move) {
    const Marks free = sides_with(board, move, vacant);
    const Marks own = sides_with(board, move, board.mover());
    const Marks in_atari = tight_sides(board, move, 1);
    const Marks captures = marks_of(board, move, opponent(board.mover())) & in_atari;
    if ((captures | (own & ~tight_sides(board, move, 2))) != 0 || has_several(free)) return false;
    Spot found = free != 0 ? first_marked(move, free) : nowhere;
    for (Marks rest = own & ~in_atari; rest != 0; rest &= rest - 1) {
        const Spot liberty = board.last_liberty(first_marked(move, rest), move);
        if (found != nowhere && found != liberty) return false;
        found = liberty;
    }
    return true;
}

bool is_killing_sacrifice(const Chains& board, Spot move) {
    constexpr int largest_killing_shape = 5;
    const Spots stones = chain_after(board, move, largest_killing_shape);
    if (stones.size() <= 1) return !stones.empty();
    for (const Spot stone : stones) {
        for (const int side : sides) {
            // A chain with an eye of its own stands in seki, and loses it by this move.
            const Spot next = stone + side;
            if (next != move && board.at(next) == vacant && fills_own_eye(board, next))
                return false;
        }
    }
    return is_compact(stones);
}

bool gains_room(const Chains& board, Spot move) {
    const Marks own = sides_with(board, move, board.mover());
    if ((own & ~tight_sides(board, move, 3)) != 0) return true;
    Spots liberties;
    const auto add = [&](Spot liberty) {
        if (liberty != move) liberties.add(liberty);
    };
    const auto add_beside = [&](Spot stone) {
        for_each_marked(stone, sides_with(board, stone, vacant), add);
    };
    add_beside(move);
    for_each_marked(move, own, [&](Spot next) {
        if (board.liberties(next) == 3) board.for_each_stone(next, add_beside);
        if (board.liberties(next) == 2) add(board.last_liberty(next, move));
    });
    return liberties.size() >= 3;
}

bool is_vital_point(const Chains& board, Spot move) {
    int arms = 0;
    for (const int side : sides) {
        const Spot next = move + side;
        if (board.at(next) == board.mover()) return false;
        if (board.at(next) != vacant) continue;
        if (board.count_beside(next, vacant) > 1 || board.count_beside(next, board.mover()) > 0) {
            return false;
        }
        ++arms;
    }
    return arms >= 2;
}

std::array<Spot, 2> two_liberties(const Chains& board, Spot stone) {
    Spot found = nowhere;
    const auto look_beside = [&](Spot member) {
#pragma GCC unroll 4
        for (const int side : sides) {
            if (board.at(member + side) == vacant) found = member + side;
        }
    };
    look_beside(stone);
    if (found == nowhere) board.for_each_stone(stone, look_beside);
    return {found, board.last_liberty(stone, found)};
}

void add_counter_captures(const Chains& board, Spot stone, Spots& moves) {
    board.for_each_stone(stone, [&](Spot member) {
        if (weak_sides(board, member, opponent(board.mover()), 1) == 0) return;
        for (const int side : sides) {
            const Spot next = member + side;
            if (board.at(next) != opponent(board.mover()) || board.liberties(next) != 1) continue;
            if (board.is_legal(board.last_liberty(next))) moves.add(board.last_liberty(next));
        }
    });
}

}  // namespace parlour::goban
