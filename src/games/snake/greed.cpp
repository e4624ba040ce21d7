#include "games/snake/greed.h"

#include <limits>

#include "games/common/board/steps.h"
#include "games/snake/foresight.h"

namespace parlour::snake {
namespace {

bool is_free(const Sight& sight, Cell cell) {
    return sight.size.contains(cell) && !bites(sight.body, cell);
}

Foresight after(const Sight& sight, const std::vector<Cell>& cells) {
    Body body = sight.body;
    for (const Cell cell : cells) crawl(body, cell, sight.egg);
    return {sight.size, body};
}

/// The way to the free cell that is worth most. Of equals, it goes straight on.
template <class Worth>
Direction best_way(const Sight& sight, Worth worth) {
    Direction best = sight.turns.heading();
    int most = std::numeric_limits<int>::min();
    for (const Direction way : sight.turns.ways()) {
        const Cell cell = sight.head() + offset(way);
        if (!is_free(sight, cell)) continue;
        if (const int value = worth(cell); value > most) {
            best = way;
            most = value;
        }
    }
    return best;
}

}  // namespace

Direction nearer_way(const Sight& sight) {
    return best_way(sight, [egg = *sight.egg](Cell cell) { return -walking_distance(cell, egg); });
}

Direction shortest_way(const Sight& sight) {
    const std::vector<Cell> way = Foresight(sight.size, sight.body).way_to(*sight.egg);
    if (!way.empty()) return *direction_between(sight.head(), way.front());
    return best_way(sight, [&](Cell cell) { return after(sight, {cell}).room(); });
}

Direction wary_way(const Sight& sight, int patience, Random& random) {
    const std::vector<Cell> way = Foresight(sight.size, sight.body).way_to(*sight.egg);
    if (!way.empty() && (sight.steps_unfed() > patience || after(sight, way).way_out())) {
        return *direction_between(sight.head(), way.front());
    }
    // The furthest way out packs the body tight. Chance keeps it from going round in one circle.
    const int restlessness = 1 + sight.steps_unfed() / sight.size.area() * 3;
    return best_way(sight, [&](Cell cell) {
        const Foresight ahead = after(sight, {cell});
        if (!ahead.way_out()) return ahead.room() - sight.size.area();
        return *ahead.way_out() + random.below(restlessness);
    });
}

bool leaves_way_out(const Sight& sight, Direction way) {
    const Cell cell = sight.head() + offset(way);
    return is_free(sight, cell) && after(sight, {cell}).way_out();
}

}  // namespace parlour::snake
