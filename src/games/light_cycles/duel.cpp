#include "games/light_cycles/duel.h"

#include <algorithm>

#include "games/common/walking/walls.h"
#include "games/light_cycles/chambers.h"

namespace parlour::light_cycles {
namespace {

constexpr int win = 1'000'000;
/// A little worse than an even game, so that two cycles do not just ram each other.
constexpr int draw = -200;
/// A flood of the board takes about as long as this many nodes elsewhere.
constexpr int nodes_per_flood = 4;

}  // namespace

/// Open space is worth more than as many cells in cracks, which cannot all be ridden.
int Duel::worth(const CellSet& room, Cell from) const {
    return sees_chambers_ ? 4 * longest_ride(room, from) + room.links()
                          : room.count() + 3 * room.links();
}

int Duel::worth_of(Cell cell, int depth) {
    return rival_turn(cell, rival_, depth, -2 * win, 2 * win);
}

int Duel::own_turn(Cell own, Cell rival, int depth, int alpha, int beta) {
    if (depth == 0) return thinking_.spend(nodes_per_flood) ? territory_lead(own, rival) : 0;
    const auto can_go_on = [this](Cell cell) {
        return std::ranges::any_of(adjacent_offsets,
                                   [&](Cell step) { return free_.contains(cell + step); });
    };
    if (!can_go_on(own)) return can_go_on(rival) ? -win - depth : draw;
    for (const Cell step : adjacent_offsets) {
        if (alpha >= beta || thinking_.exhausted()) break;
        if (!free_.contains(own + step)) continue;
        alpha = std::max(alpha, rival_turn(own + step, rival, depth, alpha, beta));
    }
    return alpha;
}

int Duel::rival_turn(Cell own_next, Cell rival, int depth, int alpha, int beta) {
    beta = std::min(beta, win + depth);
    free_.erase(own_next);
    for (const Cell step : adjacent_offsets) {
        const Cell next = rival + step;
        if (next == own_next) beta = std::min(beta, draw);
        if (alpha >= beta || !free_.contains(next)) continue;
        free_.erase(next);
        beta = std::min(beta, own_turn(own_next, next, depth - 1, alpha, beta));
        free_.insert(next);
    }
    free_.insert(own_next);
    return beta;
}

/// Each gets the cells that it can reach first.
int Duel::territory_lead(Cell own, Cell rival) const {
    CellSet unclaimed = free_;
    CellSet mine = CellSet::around(free_.size(), own);
    CellSet theirs = CellSet::around(free_.size(), rival);
    while (true) {
        const CellSet my_gain = mine.spread_within(unclaimed);
        const CellSet their_gain = theirs.spread_within(unclaimed);
        const CellSet claimed = my_gain | their_gain;
        if (claimed.empty()) return worth(mine & free_, own) - worth(theirs & free_, rival);
        unclaimed = unclaimed - claimed;
        mine = mine | (my_gain - their_gain);
        theirs = theirs | (their_gain - my_gain);
    }
}

CellSet Duel::room_beyond(Cell cell) const {
    CellSet room = reachable(free_, cell);
    room.erase(cell);
    return room;
}

bool Duel::is_alone(Cell cell) const {
    const CellSet room = room_beyond(cell);
    return std::ranges::none_of(adjacent_offsets,
                                [&](Cell step) { return room.contains(rival_ + step); });
}

int Duel::filling_worth_of(Cell cell, int depth) {
    if (depth == 1) return thinking_.spend(nodes_per_flood) ? worth(room_beyond(cell), cell) : 0;
    int best = -depth;
    free_.erase(cell);
    for (const Cell step : adjacent_offsets) {
        if (!free_.contains(cell + step) || thinking_.exhausted()) continue;
        best = std::max(best, filling_worth_of(cell + step, depth - 1));
    }
    free_.insert(cell);
    return best;
}

}  // namespace parlour::light_cycles
