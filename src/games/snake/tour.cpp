#include "games/snake/tour.h"

#include <cstdlib>

#include <queue>

#include "games/common/board/steps.h"

namespace parlour::snake {
namespace {

constexpr int step_cost = 4;
/// A snake that turns seldom lies in long tidy rows, which leave the free cells together.
constexpr int turn_cost = 4;

}  // namespace

/// A cell on one of the routes that are being searched.
struct Tour::Stop {
    Cell cell;
    Direction heading;
    std::array<int, 2> landmarks;
    int before = 0;  ///< The stop that it was reached from.
    int time = 0;
    int cost = 0;
};

Tour::Tour(const Streets& streets, const Body& body)
    : streets_(streets),
      head_(body.front()),
      length_(static_cast<int>(body.size())),
      last_touches_(streets.landmark_count()) {
    for (int behind = length_ - 1; behind > 0; --behind) {
        touch(body[behind], -behind);
        const bool keeps_on =
            std::ranges::any_of(streets.exits(body[behind]), [&](const Streets::Exit& exit) {
                return exit.to == body[behind - 1] && allows(exit, 1 - behind - cells_on_tour_);
            });
        cells_on_tour_ = keeps_on ? cells_on_tour_ + 1 : 1;
    }
    touch(head_, 0);
}

void Tour::touch(Cell cell, int time) {
    for (const int landmark : streets_.landmarks(cell)) last_touches_[landmark] = {cell, time};
}

bool Tour::allows(const Streets::Exit& exit, int since) const {
    if (exit.reaches == Streets::no_landmark) return true;
    const Touch& last = last_touches_[exit.reaches];
    return last.time < since || last.cell == exit.twin;
}

bool Tour::allows_after(const std::vector<Stop>& stops, int last, const Streets::Exit& exit) const {
    const int since = std::max(stops[last].time + 1 - length_, 1 - cells_on_tour_);
    for (int at = last; at > 0 && stops[at].time >= since; at = stops[at].before) {
        const auto [block, post] = stops[at].landmarks;
        if (block == exit.reaches || post == exit.reaches) return stops[at].cell == exit.twin;
    }
    return allows(exit, since);
}

/// A*. It goes on from each cell only once in each heading, which is why it can miss a route.
Route Tour::shortcut(Direction heading, Cell egg, Thinking& thinking) const {
    std::vector<Stop> stops{{head_, heading, streets_.landmarks(head_)}};
    Grid<std::array<bool, directions.size()>> done(streets_.size());
    std::priority_queue<std::pair<int, int>> waiting;  // The estimate negated, and the stop.
    waiting.emplace(0, 0);
    while (!waiting.empty()) {
        const int last = waiting.top().second;
        waiting.pop();
        const Stop stop = stops[last];
        if (stop.cell == egg) {
            Route route;
            for (int at = last; at > 0; at = stops[at].before) route.push_back(stops[at].heading);
            return route;
        }
        if (std::exchange(done[stop.cell][static_cast<int>(stop.heading)], true)) continue;
        if (!thinking.spend()) break;
        for (const Streets::Exit& exit : streets_.exits(stop.cell)) {
            if (!allows_after(stops, last, exit)) continue;
            const int cost = stop.cost + step_cost + (exit.way == stop.heading ? 0 : turn_cost);
            waiting.emplace(-cost - step_cost * walking_distance(exit.to, egg), std::ssize(stops));
            stops.push_back(
                {exit.to, exit.way, streets_.landmarks(exit.to), last, stop.time + 1, cost});
        }
    }
    return {};
}

Route Tour::long_way(Direction heading, Cell egg) const {
    Tour ahead = *this;
    Route route;
    for (Cell cell = head_; cell != egg && std::ssize(route) < streets_.size().area();) {
        const Streets::Exit* taken = nullptr;
        for (const Streets::Exit& exit : streets_.exits(cell)) {
            if (!ahead.allows(exit, 1 - cells_on_tour_)) continue;
            if (!taken || exit.way == heading) taken = &exit;
        }
        if (!taken) break;
        cell = taken->to;
        heading = taken->way;
        route.push_back(heading);
        ahead.touch(cell, static_cast<int>(route.size()));
    }
    std::ranges::reverse(route);
    return route;
}

}  // namespace parlour::snake
