#include "games/common/goban/tactics.h"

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
    for (const int side : sides) {
        if (board.at(move + side) != board.mover() && board.at(move + side) != rim) return false;
    }
    int flaws = board.count_beside(move, rim) > 0 ? 1 : 0;
    for (const int corner : corners) {
        if (board.at(move + corner) == opponent(board.mover())) ++flaws;
    }
    return flaws < 2;
}

bool is_self_atari(const Chains& board, Spot move) {
    Spot found = nowhere;
    for (const int side : sides) {
        const Spot next = move + side;
        Spot liberty = next;
        if (board.at(next) == rim) continue;
        if (board.at(next) == opponent(board.mover())) {
            if (board.liberties(next) == 1) return false;
            continue;
        }
        if (board.at(next) == board.mover()) {
            if (board.liberties(next) > 2) return false;
            if (board.liberties(next) == 1) continue;
            liberty = board.last_liberty(next, move);
        }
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
    Spots liberties;
    const auto add_beside = [&](Spot stone) {
        for (const int side : sides) {
            if (board.at(stone + side) == vacant && stone + side != move)
                liberties.add(stone + side);
        }
    };
    add_beside(move);
    for (const int side : sides) {
        const Spot next = move + side;
        if (board.at(next) != board.mover()) continue;
        if (board.liberties(next) > 3) return true;
        if (board.liberties(next) == 3) board.for_each_stone(next, add_beside);
        if (board.liberties(next) == 2) liberties.add(board.last_liberty(next, move));
    }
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
        for (const int side : sides) {
            const Spot next = member + side;
            if (board.at(next) != opponent(board.mover()) || board.liberties(next) != 1) continue;
            if (board.is_legal(board.last_liberty(next))) moves.add(board.last_liberty(next));
        }
    });
}

}  // namespace parlour::goban
