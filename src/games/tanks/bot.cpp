#include "games/tanks/bot.h"

#include <algorithm>
#include <cmath>

#include "games/tanks/battle.h"
#include "games/tanks/gunnery.h"

namespace parlour::tanks {
namespace {

/// Errors are in metres, for a shot from edge to edge. One of less than about 40 is a hit.
struct Gunner {
    int least_first_error;
    int most_first_error;
    double kept;       ///< The share of its last miss that it fails to make up for.
    double wind_slip;  ///< The most that each point of change in the wind adds.
};

constexpr std::array<Gunner, highest_level> gunners{{
    {220, 380, 0.86, 5},
    {170, 320, 0.76, 4},
    {130, 280, 0.64, 3},
    {90, 220, 0.48, 2},
    {45, 160, 0.28, 1},
    {0, 55, 0.1, 0},
}};

/// The tank nearest to where its last shell fell, or at first to itself.
Seat choose_target(const Battle& battle, Random& random) {
    const auto& stands = battle.landscape.stands();
    const auto& last = battle.last_firings[battle.mover];
    const Length from = last ? last->burst.x : stands[battle.mover].x;
    std::vector<Seat> rivals = battle.rivals();
    random.shuffle(rivals);
    constexpr Length much_the_same = 10 * metre;
    return std::ranges::min(
        rivals, {}, [&](Seat seat) { return std::abs(stands[seat].x - from) / much_the_same; });
}

/// By how many metres the next shell is to miss, to the right.
double next_error(const Battle& battle, Seat target, const Gunner& gunner, Random& random) {
    const auto& stands = battle.landscape.stands();
    const double range =
        std::abs(in_metres(stands[target].x - stands[battle.mover].x)) / in_metres(field_width);
    const double closeness = std::min(1.0, 0.4 + 0.7 * range);
    const auto& last = battle.last_firings[battle.mover];
    if (!last) {
        const int error = random.between(gunner.least_first_error, gunner.most_first_error);
        return closeness * (random.percent(50) ? error : -error);
    }
    // A miss is longer than any of its own making when the target is new, or a hill was in the way.
    const double worst = closeness * gunner.most_first_error;
    const double miss = std::clamp(in_metres(last->burst.x - stands[target].x), -worst, worst);
    const double kept = gunner.kept * std::lerp(0.85, 1.15, random.fraction());
    const int wind_change = battle.wind.value_or(0) - last->shot.wind;
    constexpr int overcorrection_chance = 30;
    return miss * (random.percent(overcorrection_chance) ? -kept : kept) +
           wind_change * gunner.wind_slip * random.fraction();
}

/// The one whose last shell fell nearer is ahead.
double outlook(const Battle& battle, Seat target) {
    const auto miss = [&](Seat seat, Seat victim) {
        const auto& last = battle.last_firings[seat];
        const Length unknown = field_width / 4;
        return in_metres(last ? std::abs(last->burst.x - battle.landscape.stands()[victim].x)
                              : unknown);
    };
    const double own = miss(battle.mover, target);
    const double other = miss(target, battle.mover);
    return (other - own) / (other + own + in_metres(tank_half_width));
}

/// It keeps to the angle that it had, as a person would.
int first_elevation(const Battle& battle, Random& random) {
    const auto& last = battle.last_firings[battle.mover];
    if (!last) return random.between(42, 62);
    return std::min(last->shot.aim.angle, greatest_angle - last->shot.aim.angle);
}

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const auto& battle = seen.as<Battle>();
    Random& random = thinking.random();
    const Seat target = choose_target(battle, random);
    thinking.report_outlook(outlook(battle, target));

    const Gunner& gunner = gunners.at(thinking.level() - lowest_level);
    const Length target_x = battle.landscape.stands()[target].x;
    const auto error = static_cast<Length>(next_error(battle, target, gunner, random) * metre);
    // A miss that falls far outside the picture would tell the other players nothing.
    constexpr Length verge = 40 * metre;
    const bool in_sight = target_x + error > -verge && target_x + error < field_width + verge;
    const Mark mark{.x = in_sight ? target_x + error : target_x - error,
                    .tolerance = 5 * metre,
                    .elevation = first_elevation(battle, random)};

    constexpr std::uint64_t nodes_per_flight = 8;
    return aim_text(
        find_aim(battle.landscape, battle.mover, battle.wind.value_or(0), mark,
                 [&thinking](int flights) { return thinking.spend(flights * nodes_per_flight); }));
}

}  // namespace parlour::tanks
