#include "scene/targeting.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace parlour::scene {
namespace {

constexpr double unreachable = std::numeric_limits<double>::infinity();

template <class Cost>
const Target* cheapest(const Scene& scene, Point from, Cost cost_of_gap) {
    const Target* best = nullptr;
    double best_cost = unreachable;
    for (const Target& target : scene.targets) {
        const double cost = cost_of_gap(target.box.centre() - from);
        if (cost < best_cost) {
            best = &target;
            best_cost = cost;
        }
    }
    return best;
}

}  // namespace

const Target* target_at(const Scene& scene, Point point) {
    const Target* found = nullptr;
    for (const Target& target : scene.targets) {
        if (target.box.contains(point)) found = &target;
    }
    return found;
}

const Target* nearest_target(const Scene& scene, Point point) {
    return cheapest(scene, point, [](Point gap) { return std::hypot(gap.x, gap.y); });
}

const Target* first_target(const Scene& scene, Point point) {
    const auto rank = [point](const Target& target) {
        const Point gap = target.box.centre() - point;
        return std::pair(!is_pressable(target), std::hypot(gap.x, gap.y));
    };
    const auto first = std::ranges::min_element(scene.targets, {}, rank);
    return first == scene.targets.end() ? nullptr : &*first;
}

const Target* next_target(const Scene& scene, Point from, Direction direction) {
    constexpr double sideways_penalty = 8;
    const Point way = to_point(offset(direction));
    return cheapest(scene, from, [way](Point gap) {
        const double ahead = gap.x * way.x + gap.y * way.y;
        const double aside = std::abs(gap.x * way.y - gap.y * way.x);
        return ahead > 0.01 ? ahead + sideways_penalty * aside : unreachable;
    });
}

}  // namespace parlour::scene
