#include "scene/blend.h"

#include <cmath>
#include <unordered_map>

namespace parlour::scene {
namespace {

double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

/// `item` when it is only partly there.
Item present(Item item, double presence) {
    item.opacity *= presence;
    if (item.entrance == Entrance::pop) item.box = item.box.scaled(std::lerp(0.3, 1.0, presence));
    if (item.entrance == Entrance::drop) {
        const double height = 1 - presence;
        item.box = item.box.scaled(1 + 0.35 * height).moved({0, -0.3 * height * item.box.height});
    }
    return item;
}

Item gliding(const Item& from, Item to, double share) {
    to.box = {std::lerp(from.box.x, to.box.x, share), std::lerp(from.box.y, to.box.y, share),
              std::lerp(from.box.width, to.box.width, share),
              std::lerp(from.box.height, to.box.height, share)};
    to.opacity = std::lerp(from.opacity, to.opacity, share);
    to.rotation -= std::remainder(to.rotation - from.rotation, 360.0) * (1 - share);
    return to;
}

}  // namespace

Items blend(const Items& from, const Items& to, double progress) {
    if (progress >= 1) return to;
    const double share = eased(progress);

    std::unordered_map<ItemId, const Item*> unclaimed;
    for (const Item& item : from) {
        if (item.id != no_id) unclaimed[item.id] = &item;
    }
    const auto claim = [&unclaimed](ItemId id) {
        const auto node = unclaimed.extract(id);
        return node ? node.mapped() : nullptr;
    };
    std::vector<const Item*> origins;
    origins.reserve(to.size());
    for (const Item& item : to) origins.push_back(claim(item.id));

    Items result;
    for (std::size_t index = 0; index < to.size(); ++index) {
        const Item& item = to[index];
        const Item* origin = origins[index] ? origins[index] : claim(item.came_from);
        if (!origin) {
            result.push_back(item.id == no_id ? item : present(item, share));
            continue;
        }
        Item moving = gliding(*origin, item, share);
        if (origin->look != item.look) {
            // The new look fades in over the old, which stays nearly solid so that no gap shows.
            result.push_back(moving);
            result.back().look = origin->look;
            result.back().opacity *= 1 - share * share * share;
            moving.opacity *= share;
        }
        result.push_back(std::move(moving));
    }
    for (const Item& item : from) {
        if (unclaimed.contains(item.id)) result.push_back(present(item, 1 - share));
    }
    return result;
}

}  // namespace parlour::scene
