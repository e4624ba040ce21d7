#include "games/tanks/tutor.h"

#include <algorithm>
#include <cstdlib>

#include "games/tanks/battle.h"
#include "games/tanks/gunnery.h"

namespace parlour::tanks {
namespace {

Spot burst_for(const Battle& battle, Aim aim) {
    return burst_of(battle.landscape, {battle.mover, aim, battle.wind.value_or(0)});
}

/// Nearest to `x` first.
std::vector<Seat> rivals_from(const Battle& battle, Length x) {
    std::vector<Seat> rivals = battle.rivals();
    std::ranges::stable_sort(
        rivals, {}, [&](Seat seat) { return std::abs(battle.landscape.stands()[seat].x - x); });
    return rivals;
}

/// Empty if the shot would destroy the firer.
std::optional<Seat> victim_of(const Battle& battle, Spot burst) {
    const SeatSet caught = caught_by(battle.landscape, burst);
    if (caught.contains(battle.mover)) return std::nullopt;
    for (const Seat rival : rivals_from(battle, burst.x)) {
        if (caught.contains(rival)) return rival;
    }
    return std::nullopt;
}

Message why_hit(const Battle& battle, Aim aim, Seat victim) {
    const std::string shot = aim_text(aim);
    if (battle.wind.value_or(0) != 0) {
        return say("{0} destroys the tank of seat {1}: angle {2} and power {3} allow for this wind",
                   shot, victim + 1, aim.angle, aim.power);
    }
    const auto& last = battle.last_firings[battle.mover];
    if (last && last->shot.aim.angle == aim.angle && last->shot.aim.power != aim.power) {
        return say(
            "{0} destroys the tank of seat {1}: keep your angle, and change the power from "
            "{2} to {3}",
            shot, victim + 1, last->shot.aim.power, aim.power);
    }
    return say("{0} destroys the tank of seat {1}: set the angle to {2} and the power to {3}", shot,
               victim + 1, aim.angle, aim.power);
}

Message why(const Battle& battle, Aim aim) {
    const Spot burst = burst_for(battle, aim);
    if (const auto victim = victim_of(battle, burst)) return why_hit(battle, aim, *victim);
    const auto& last = battle.last_firings[battle.mover];
    if (!last || caught_by(battle.landscape, burst).contains(battle.mover)) return {};
    const Seat target = rivals_from(battle, burst.x).front();
    const auto miss = [&](Spot spot) {
        return std::abs(spot.x - battle.landscape.stands()[target].x) / metre;
    };
    if (miss(burst) >= miss(last->burst)) return {};
    return say("{0} lands {1} m from the tank of seat {2}; your last shot was {3} m off",
               aim_text(aim), miss(burst), target + 1, miss(last->burst));
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    return why(seen.as<Battle>(), parse_aim(action).value());
}

/// The computer misses on purpose, so its move would be poor advice. This keeps the player's angle
/// where that can hit.
Hint hint(const Observation& seen, Thinking& thinking) {
    const auto& battle = seen.as<Battle>();
    const auto& stands = battle.landscape.stands();
    const int angle = battle.resting_aim(battle.mover).angle;
    const auto go_on = [&thinking](int flights) { return thinking.spend(flights); };
    std::optional<Aim> chosen;
    for (const Seat target : rivals_from(battle, stands[battle.mover].x)) {
        const Mark mark{.x = stands[target].x,
                        .tolerance = tank_half_width,
                        .elevation = std::min(angle, greatest_angle - angle)};
        const Aim aim =
            find_aim(battle.landscape, battle.mover, battle.wind.value_or(0), mark, go_on);
        const bool hits = victim_of(battle, burst_for(battle, aim)).has_value();
        if (hits || !chosen) chosen = aim;
        if (hits) break;
    }
    return {aim_text(chosen.value()), why(battle, *chosen)};
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .hint = hint};
}

}  // namespace parlour::tanks
