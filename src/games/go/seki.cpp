#include "games/go/seki.h"

#include <algorithm>

namespace parlour::go {
namespace {

using goban::Block;
using goban::Stones;

Mark enemy_of(Mark mark) {
    return mark_of(opponent(seat_of(mark)));
}

bool is_false_eye(const Stones& living, Cell point, Mark owner) {
    bool on_edge = false;
    int flaws = 0;
    for (const Cell step : {Cell{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        if (!living.contains(point + step)) {
            on_edge = true;
        } else if (living[point + step] == enemy_of(owner)) {
            ++flaws;
        }
    }
    return flaws >= (on_edge ? 1 : 2);
}

/// The eyes that its owner can make of a region of territory, up to two.
int eyes_in(const Block& region, const Stones& played, const Stones& living) {
    constexpr int always_two_eyes = 7;
    const auto& points = region.points;
    if (points.size() == 1) return is_false_eye(living, points.front(), region.mark) ? 0 : 1;
    if (points.size() >= always_two_eyes) return 2;
    const bool is_square = points.size() == 4 && std::ranges::all_of(points, [&](Cell point) {
                               return goban::count_adjacent(living, point, Mark::none) == 2;
                           });
    const auto free =
        std::ranges::count_if(points, [&](Cell point) { return played[point] == Mark::none; });
    return free >= 3 && !is_square ? 2 : 1;
}

/// Groups of one colour together with the territory that links them.
struct Army {
    Block ground;
    std::vector<Cell> liberties;  ///< The neutral points beside it.
    bool free = false;            ///< It lives without any seki.

    [[nodiscard]] bool meets(const Army& other) const {
        return std::ranges::find_first_of(liberties, other.liberties) != liberties.end();
    }
};

std::vector<Army> armies_of(const Stones& played, const Stones& living, const Stones& territory) {
    Stones held = living;
    Grid<int> eyes(living.size());
    for (const Block& region : goban::groups_of(territory)) {
        for (const Cell point : region.points) held[point] = region.mark;
        eyes[region.points.front()] = eyes_in(region, played, living);
    }
    std::vector<Army> armies;
    for (const Block& ground : goban::groups_of(held)) {
        Army army{ground};
        int eye_count = 0;
        int room = 0;
        for (const Cell point : ground.points) eye_count += eyes[point];
        for (const Cell point : ground.border) {
            if (held[point] != Mark::none) continue;
            army.liberties.push_back(point);
            if (goban::count_adjacent(living, point, enemy_of(ground.mark)) == 0) ++room;
        }
        army.free = eye_count >= 2 || room >= 2;
        armies.push_back(std::move(army));
    }
    return armies;
}

void free_those_that_can_join(std::vector<Army>& armies) {
    for (bool changed = true; changed;) {
        changed = false;
        for (Army& army : armies) {
            if (army.free) continue;
            army.free = std::ranges::any_of(armies, [&](const Army& other) {
                return other.free && other.ground.mark == army.ground.mark && army.meets(other);
            });
            changed = changed || army.free;
        }
    }
}

}  // namespace

std::vector<Cell> eyes_in_seki(const Stones& played, const Stones& living,
                               const Stones& territory) {
    std::vector<Army> armies = armies_of(played, living, territory);
    free_those_that_can_join(armies);
    std::erase_if(armies, [](const Army& army) { return army.free; });

    std::vector<Cell> eyes;
    for (const Army& army : armies) {
        const bool in_seki = std::ranges::any_of(armies, [&](const Army& other) {
            return other.ground.mark != army.ground.mark && army.meets(other);
        });
        for (const Cell point : army.ground.points) {
            if (in_seki && territory[point] != Mark::none) eyes.push_back(point);
        }
    }
    return eyes;
}

}  // namespace parlour::go
