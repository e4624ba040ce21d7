#include "games/light_cycles/bot.h"

#include "games/common/walking/walls.h"
#include "games/light_cycles/duel.h"
#include "games/light_cycles/rules.h"

namespace parlour::light_cycles {
namespace {

struct Skill {
    int lapse_percent = 0;   ///< How often it sees a wall too late.
    int search_percent = 0;  ///< How often it searches when it does not have to turn.
    int deepest = 0;         ///< In steps; 0 for no search at all.
    int nodes = 0;           ///< Even the top level must answer well within a step.
    bool sees_chambers = false;
};

constexpr std::array<Skill, highest_level> skills{{
    {.lapse_percent = 35},
    {},
    {.search_percent = 20, .deepest = 1, .nodes = 100},
    {.search_percent = 100, .deepest = 1, .nodes = 100},
    {.search_percent = 100, .deepest = 2, .nodes = 250},
    {.search_percent = 100, .deepest = 16, .nodes = 1200, .sees_chambers = true},
}};
constexpr int swerve_percent = 7;
constexpr int opening_swerve_percent = 35;

/// Deepens for as long as it may, and keeps the last search that it has finished.
Direction searched_way(std::vector<Direction> ways, Cell from, Duel duel, int deepest,
                       Thinking& thinking) {
    const bool alone = duel.is_alone(from);
    for (int depth = 1; depth <= deepest && ways.size() > 1; ++depth) {
        std::array<int, directions.size()> worths{};
        for (const Direction way : ways) {
            const Cell cell = from + offset(way);
            worths[static_cast<int>(way)] =
                alone ? duel.filling_worth_of(cell, depth + 1) : duel.worth_of(cell, depth);
        }
        if (thinking.exhausted()) break;
        std::ranges::stable_sort(ways, std::greater{},
                                 [&](Direction way) { return worths[static_cast<int>(way)]; });
    }
    return ways.front();
}

/// With no free cell beside it, it rides back along its own trail towards the nearest.
Direction way_along_trail(const Cycle& cycle, const CellSet& free) {
    CellSet track = cycle.trail;
    track.erase(cycle.cell);
    for (CellSet near = free, nearer(free.size()); near != nearer;) {
        nearer = std::exchange(near, near.spread_within(track | free));
        for (const Direction way : cycle.turns.ways()) {
            if (near.contains(cycle.cell + offset(way))) return way;
        }
    }
    for (const Direction way : cycle.turns.ways()) {
        if (track.contains(cycle.cell + offset(way))) return way;
    }
    return cycle.turns.heading();
}

Direction choose(const Position& position, Seat seat, Thinking& thinking) {
    const Skill skill = skills[thinking.level() - lowest_level];
    Random& random = thinking.random();
    const Cycle& own = position.cycle(seat);
    const Cycle& rival = position.cycle(opponent(seat));
    const Direction straight_on = own.turns.heading();
    const CellSet free = CellSet::all(position.size()) - own.trail - rival.trail;

    std::vector<Direction> ways;
    for (const Direction way : own.turns.ways()) {
        if (free.contains(own.cell + offset(way))) ways.push_back(way);
    }
    if (random.percent(skill.lapse_percent)) return straight_on;
    if (ways.empty()) return way_along_trail(own, free);
    const bool blocked = ways.front() != straight_on;
    // A loose opening, or the upper levels would ride the same game every time.
    const bool opening = position.timer().steps() < position.size().width / 4;
    if (opening && random.percent(opening_swerve_percent)) return random.pick(ways);
    const bool swerves = random.percent(swerve_percent);
    if (blocked || swerves) random.shuffle(ways);
    const bool rival_is_near = within_radius(own.cell, rival.cell, 2);
    if (!blocked && !swerves && !rival_is_near && !random.percent(skill.search_percent)) {
        return straight_on;
    }
    if (skill.deepest == 0) {
        if (rival_is_near) random.shuffle(ways);
        return ways.front();
    }
    thinking.limit_nodes(skill.nodes);
    return searched_way(ways, own.cell, {free, rival.cell, skill.sees_chambers, thinking},
                        skill.deepest, thinking);
}

}  // namespace

std::string Rider::operator()(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const TurnQueue& turns = position.cycle(*seen.viewer).turns;
    const int step = position.timer().steps() + 1;
    if (std::exchange(chosen_step_, step) == step || turns.turning())
        return input_name(Input::tick);
    return turns.action_for(choose(position, *seen.viewer, thinking));
}

}  // namespace parlour::light_cycles
