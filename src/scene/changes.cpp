#include "scene/changes.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

namespace parlour::scene {
namespace {

Rect reach_of_path(const Path& path) {
    if (path.points.empty()) return {};
    const auto [left, right] = std::ranges::minmax(path.points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(path.points, {}, &Point::y);
    return Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.inset(-path.stroke_width);
}

/// Finds an item among the old ones, at or after a given index.
class Finder {
public:
    explicit Finder(const Items& items) : items_(items) {}

    std::optional<std::size_t> find(const Item& item, std::size_t from) {
        constexpr std::size_t near = 4;
        for (std::size_t at = from; at < std::min(from + near, items_.size()); ++at) {
            if (items_[at] == item) return at;
        }
        if (sorted_.empty()) sort();
        const Point place = place_of(item);
        // Few items share a place, and to miss one only costs some painting.
        auto entry = std::ranges::lower_bound(sorted_, Entry{place.x, place.y, from});
        for (std::size_t tried = 0; tried < near && entry != sorted_.end(); ++tried, ++entry) {
            const auto [x, y, at] = *entry;
            if (x != place.x || y != place.y) break;
            if (items_[at] == item) return at;
        }
        return std::nullopt;
    }

private:
    using Entry = std::tuple<double, double, std::size_t>;

    static Point place_of(const Item& item) {
        const auto* path = std::get_if<Path>(&item.look);
        return path && !path->points.empty() ? path->points.front() : Point{item.box.x, item.box.y};
    }

    void sort() {
        sorted_.reserve(items_.size());
        for (const Item& item : items_)
            sorted_.emplace_back(place_of(item).x, place_of(item).y, sorted_.size());
        std::ranges::sort(sorted_);
    }

    const Items& items_;
    std::vector<Entry> sorted_;
};

}  // namespace

Rect reach_of(const Item& item) {
    const auto* path = std::get_if<Path>(&item.look);
    const Rect upright = path ? reach_of_path(*path) : item.box;
    if (item.rotation == 0) return upright;
    const Point pivot = item.box.centre();
    const Point off = upright.centre() - pivot;
    return Rect::around(pivot,
                        2 * std::hypot(off.x, off.y) + std::hypot(upright.width, upright.height));
}

std::vector<Rect> changed_areas(const Items& before, const Items& after) {
    std::vector<Rect> areas;
    Finder finder(before);
    // Items are matched in order, since a change of order changes the picture too.
    std::size_t next = 0;
    for (const Item& item : after) {
        const auto match = finder.find(item, next);
        if (!match) {
            areas.push_back(reach_of(item));
            continue;
        }
        for (; next < *match; ++next) areas.push_back(reach_of(before[next]));
        ++next;
    }
    for (; next < before.size(); ++next) areas.push_back(reach_of(before[next]));
    return areas;
}

}  // namespace parlour::scene
