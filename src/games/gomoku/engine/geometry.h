#pragma once

#include <vector>

#include "core/fixed_list.h"
#include "games/gomoku/engine/patterns.h"
#include "games/gomoku/engine/point_set.h"

namespace parlour::gomoku {

/// A way is one direction along a line: twice the line's place in line_steps, plus 0 or 1.
inline constexpr int line_count = line_steps.size();
inline constexpr int way_count = 2 * line_count;

/// Which points see which. It is all that the search knows of sizes and edges.
class Geometry {
public:
    /// A point whose ray passes over another.
    struct Watcher {
        std::uint16_t point;
        std::uint8_t way;
        std::uint8_t distance;  ///< From 0, as the bits of a Ray.
    };
    static constexpr int most_watchers = way_count * longest_sight;
    using Watchers = FixedList<Watcher, most_watchers>;
    using Path = FixedList<std::uint16_t, longest_sight>;

    Geometry(Size size, Edges edges, int sight);

    /// The points under a ray, nearest first.
    [[nodiscard]] const Path& path(Point from, int way) const { return places_[from].paths[way]; }
    [[nodiscard]] const Watchers& watchers(Point point) const { return places_[point].watchers; }
    /// The points that a stone here makes worth a look.
    [[nodiscard]] const PointSet& around(Point point) const { return places_[point].around; }

private:
    struct Place {
        Watchers watchers;
        PointSet around;
        std::array<Path, way_count> paths;
    };

    std::vector<Place> places_;
};

}  // namespace parlour::gomoku
