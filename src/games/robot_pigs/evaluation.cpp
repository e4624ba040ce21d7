#include "games/robot_pigs/evaluation.h"

#include <algorithm>
#include <cmath>

#include "games/common/board/steps.h"

namespace parlour::robot_pigs {
namespace {

/// By the damage taken, then the damage dealt. Trading hits is worth a little, or two careful pigs
/// would circle for ever.
constexpr std::array<std::array<double, fatal_damage + 1>, fatal_damage + 1> damage_values{{
    {0.00, 0.36, 0.68, 1.00},
    {-0.28, 0.06, 0.46, 1.00},
    {-0.58, -0.30, 0.10, 1.00},
    {-1.00, -1.00, -1.00, 0.00},
}};
/// The cost of each cell between the pigs beyond `fighting_range`, which makes a pig close in.
constexpr double distance_cost = 0.02;
constexpr int fighting_range = 2;
constexpr double facing_value = 0.05;
constexpr double wall_cost = 0.02;

/// A pig that faces the other needs no turn to fire, and one at a wall has fewer ways to dodge.
double stance_value(const Pig& pig, Cell other, Size arena) {
    const int walls = static_cast<int>(pig.cell.x == 0 || pig.cell.x == arena.width - 1) +
                      static_cast<int>(pig.cell.y == 0 || pig.cell.y == arena.height - 1);
    return (pig.ahead(other) > 0 ? facing_value : 0) - wall_cost * walls;
}

}  // namespace

double round_value(Battle battle, Seat seat, const Program& own, const Program& other) {
    if (seat == 1) std::swap(battle.pigs[0], battle.pigs[1]);
    const auto& [mine, theirs] = battle.pigs;
    for (int step = 0; step < program_length; ++step) {
        battle.step({own[step], other[step]});
        if (battle.over()) return damage_values[mine.damage][theirs.damage];
    }
    const int distance = std::max(walking_distance(mine.cell, theirs.cell) - fighting_range, 0);
    return damage_values[mine.damage][theirs.damage] - distance_cost * distance +
           stance_value(mine, theirs.cell, battle.arena) -
           stance_value(theirs, mine.cell, battle.arena);
}

}  // namespace parlour::robot_pigs
