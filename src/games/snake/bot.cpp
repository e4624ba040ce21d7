#include "games/snake/bot.h"

#include "games/snake/greed.h"

namespace parlour::snake {
namespace {

/// The chance, in percent, that level 1 is a step late with a turn.
constexpr int lapses = 8;
/// How often the top level, on the long way round, looks for a shortcut again.
constexpr int steps_between_looks = 4;
/// In steps for each cell of the board.
constexpr int top_patience = 10;

}  // namespace

std::string Autopilot::operator()(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    const int step = sight.timer.steps() + 1;
    if (step == chosen_step_ || sight.turns.turning()) return input_name(Input::tick);
    if (step != chosen_step_ + 1 || sight.head() != route_start_) route_.clear();
    chosen_step_ = step;
    return sight.turns.action_for(choose(sight, thinking));
}

Direction Autopilot::choose(const Sight& sight, Thinking& thinking) {
    Random& random = thinking.random();
    switch (thinking.level()) {
        case 1: return random.percent(lapses) ? sight.turns.heading() : nearer_way(sight);
        case 2: return nearer_way(sight);
        case 3: return shortest_way(sight);
        case 4: return wary_way(sight, 2 * sight.size.width, random);
        case 5: return wary_way(sight, sight.size.area() / 2, random);
        default: break;
    }
    // A board of odd size has no tour.
    if (sight.size.width % 2 == 0) return follow_tour(sight, thinking);
    return wary_way(sight, top_patience * sight.size.area(), random);
}

Direction Autopilot::follow_tour(const Sight& sight, Thinking& thinking) {
    if (route_.empty() || (!route_is_short_ && chosen_step_ % steps_between_looks == 0)) {
        const Tour tour = tour_of(sight);
        Route shortcut = tour.shortcut(sight.turns.heading(), *sight.egg, thinking);
        route_is_short_ = !shortcut.empty();
        if (route_is_short_) route_ = std::move(shortcut);
        if (route_.empty()) route_ = tour.long_way(sight.turns.heading(), *sight.egg);

        // A snake that somebody else has steered gets back on a tour step by step, as it safely
        // can.
        if (tour.cells_on_tour() < sight.length() || route_.empty()) {
            const Route route = std::exchange(route_, {});
            if (!route.empty() && leaves_way_out(sight, route.back())) return route.back();
            return wary_way(sight, top_patience * sight.size.area(), thinking.random());
        }
    }
    const Direction way = route_.back();
    route_.pop_back();
    route_start_ = sight.head() + offset(way);
    return way;
}

Tour Autopilot::tour_of(const Sight& sight) {
    if (streets_.empty()) streets_ = {{sight.size, false}, {sight.size, true}};
    const Tour one(streets_[0], sight.body);
    const Tour other(streets_[1], sight.body);
    return one.cells_on_tour() >= other.cells_on_tour() ? one : other;
}

}  // namespace parlour::snake
