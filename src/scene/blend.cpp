#include "scene/blend.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "core/random.h"

namespace parlour::scene {
namespace {

double own_progress(const Item& item, double progress) {
    return std::clamp((progress - item.delay) / (1 - item.delay), 0.0, 1.0);
}

double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

/// `item` when it has come only part of the way in.
Item entering(Item item, double progress) {
    if (item.entrance == Entrance::slide) {
        item.box = item.box.moved(item.entry * (1 - progress * progress));
        return item;
    }
    const double presence = eased(progress);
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

void add_changing(Items& items, const Item& from, const Item& to, double share) {
    Item moving = gliding(from, to, share);
    if (from.look != to.look && to.flips) {
        // Sprites are cached by size, so a flip keeps to a few widths.
        const double facing = std::round(8 * std::abs(std::cos(std::numbers::pi * share))) / 8;
        moving.box = Rect::around(moving.box.centre(), moving.box.width * std::max(facing, 0.08),
                                  moving.box.height);
        if (share < 0.5) moving.look = from.look;
    } else if (from.look != to.look) {
        // The new look fades in over the old, which stays nearly solid so that no gap shows.
        items.push_back(moving);
        items.back().look = from.look;
        items.back().opacity *= 1 - share * share * share;
        moving.opacity *= share;
    }
    items.push_back(std::move(moving));
}

/// The old items by id, in one flat table: a large board has thousands, in every frame.
class Unclaimed {
public:
    explicit Unclaimed(const Items& items) : slots_(std::bit_ceil(2 * items.size() + 2)) {
        for (const Item& item : items) {
            if (item.id != no_id) slot_of(item.id) = {item.id, &item};
        }
    }

    /// Null if there is none.
    const Item* claim(ItemId id) {
        return id == no_id ? nullptr : std::exchange(slot_of(id).item, nullptr);
    }
    bool holds(const Item& item) { return item.id != no_id && slot_of(item.id).item != nullptr; }

private:
    struct Slot {
        ItemId id = no_id;
        const Item* item = nullptr;
    };

    Slot& slot_of(ItemId id) {
        for (auto at = mix(id);; ++at) {
            Slot& slot = slots_[at & (slots_.size() - 1)];
            if (slot.id == id || slot.id == no_id) return slot;
        }
    }

    std::vector<Slot> slots_;
};

}  // namespace

Items blend(const Items& from, const Items& to, double progress) {
    if (progress >= 1) return to;

    Unclaimed unclaimed(from);
    std::vector<const Item*> origins;
    origins.reserve(to.size());
    for (const Item& item : to) origins.push_back(unclaimed.claim(item.id));

    Items result;
    result.reserve(to.size() + to.size() / 8);
    for (std::size_t index = 0; index < to.size(); ++index) {
        const Item& item = to[index];
        const Item* origin = origins[index] ? origins[index] : unclaimed.claim(item.came_from);
        if (origin && *origin == item) {
            result.push_back(item);
            continue;
        }
        const double own = own_progress(item, progress);
        if (origin) {
            add_changing(result, *origin, item, eased(own));
        } else {
            result.push_back(item.id == no_id ? item : entering(item, own));
        }
    }
    for (const Item& item : from) {
        if (unclaimed.holds(item)) result.push_back(entering(item, 1 - progress));
    }
    return result;
}

}  // namespace parlour::scene
