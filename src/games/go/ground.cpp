#include "games/go/ground.h"

#include <algorithm>
#include <cstdlib>

namespace parlour::go {
namespace {

using namespace goban;

/// A stone has no say over points that are more steps away.
constexpr int reach = 3;
/// In points of area.
constexpr int worth_a_word = 2;
/// Counted from 0 at the edge.
constexpr int third_line = 2;
constexpr int fourth_line = 3;

/// Each point's steps over empty points to the nearest stone of `mark`; above `reach` if too far.
Grid<int> steps_to(const Stones& stones, Mark mark) {
    Grid<int> steps(stones.size(), reach + 1);
    std::vector<Cell> found;
    for (const Cell point : stones.size()) {
        if (stones[point] != mark) continue;
        steps[point] = 0;
        found.push_back(point);
    }
    for (std::size_t done = 0; done < found.size(); ++done) {
        const Cell from = found[done];
        for (const Cell step : adjacent_offsets) {
            const Cell next = from + step;
            if (!stones.contains(next) || stones[next] != Mark::none) continue;
            if (steps[next] <= steps[from] + 1) continue;
            steps[next] = steps[from] + 1;
            found.push_back(next);
        }
    }
    return steps;
}

/// Without the point that is played, which both sides of a comparison must leave out.
int area_of(const Trial& trial, Mark mark, Cell played) {
    const Stones& stones = trial.stones();
    const Grid<int> own = steps_to(stones, mark);
    const Grid<int> other = steps_to(stones, mark_of(opponent(seat_of(mark))));
    int area = 0;
    for (const Cell point : stones.size()) {
        if (point != played && stones[point] == Mark::none && own[point] < other[point]) ++area;
    }
    return area;
}

int change_of_area(const TriedStone& stone, const Trial& later, Mark mark) {
    return area_of(later, mark, stone.point) - area_of(stone.before, mark, stone.point);
}

int line_of(int coordinate, int side) {
    return std::min(coordinate, side - 1 - coordinate);
}

template <class Where>
std::vector<Cell> stones_where(const Stones& stones, Where is_there) {
    std::vector<Cell> found;
    for (const Cell point : stones.size()) {
        if (stones[point] != Mark::none && is_there(point)) found.push_back(point);
    }
    return found;
}

/// The nearest stone along the edge in one direction, within the first four lines.
std::optional<Cell> next_along(const Stones& stones, Cell from, Cell along, Cell inwards) {
    constexpr int widest_extension = 5;
    for (int gap = 1; gap <= widest_extension; ++gap) {
        for (int line = 0; line <= fourth_line; ++line) {
            const Cell point = from + along * gap + inwards * line;
            if (stones.contains(point) && stones[point] != Mark::none)
                return line >= third_line && gap > 1 ? std::optional(point) : std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace

Message takes_the_middle(const TriedStone& stone) {
    const int side = stone.before.stones().size().width;
    const bool in_middle =
        std::min(line_of(stone.point.x, side), line_of(stone.point.y, side)) == (side - 1) / 2;
    if (!in_middle || !stones_where(stone.before.stones(), [](Cell) { return true; }).empty())
        return {};
    return say("{0} takes the middle of the empty board, within reach of every side", stone.name);
}

Message plays_a_corner(const TriedStone& stone) {
    constexpr int largest_corner = 6;
    const int side = stone.before.stones().size().width;
    const int extent = std::min(side / 2, largest_corner);
    const auto in_corner = [&](Cell point) {
        const auto agrees = [&](int own, int other) {
            return line_of(other, side) < extent && (own < side / 2) == (other < side / 2);
        };
        return agrees(stone.point.x, point.x) && agrees(stone.point.y, point.y);
    };
    const int line = std::min(line_of(stone.point.x, side), line_of(stone.point.y, side));
    if (!in_corner(stone.point) || line < third_line || line > fourth_line) return {};
    if (stone.is_near(stone.own) || stone.is_near(stone.other)) return {};
    const auto there = stones_where(stone.before.stones(), in_corner);
    if (there.empty()) {
        return say("{0} takes an empty corner, where territory needs the fewest stones",
                   stone.name);
    }
    if (there.size() > 1) return {};
    return say(stone.at(there[0]) == stone.own
                   ? "{0} encloses the corner, together with your stone at {1}"
                   : "{0} approaches the lone stone at {1}, before it can enclose the corner",
               stone.name, stone.before.name(there[0]));
}

Message extends_along_a_side(const TriedStone& stone) {
    const Stones& stones = stone.before.stones();
    if (stone.is_near(stone.own) || stone.is_near(stone.other)) return {};
    for (const Direction way : directions) {
        const Cell inwards = offset(way);
        int line = 0;
        while (stones.contains(stone.point - inwards * (line + 1))) ++line;
        if (line < third_line || line > fourth_line) continue;
        for (const int turn : {-1, 1}) {
            const auto base = next_along(stones, stone.point - inwards * line,
                                         offset(turned(way, turn)), inwards);
            if (!base || stones[*base] != stone.own) continue;
            return say("{0} extends along the side from your stone at {1}", stone.name,
                       stone.before.name(*base));
        }
    }
    return {};
}

Message closes_territory(const TriedStone& stone) {
    if (block_at(stone.before.stones(), stone.point).touching(stone.before.stones(), stone.other) ==
        0) {
        return {};
    }
    const Stones& stones = stone.after->stones();
    int points = 0;
    for (const Block& region : groups_beside(stones, stone.point, Mark::none)) {
        if (region.touching(stones, stone.other) == 0)
            points += static_cast<int>(region.points.size());
    }
    if (points == 0) return {};
    return say_count(points, "{1} closes your border around {0} empty point",
                     "{1} closes your border around {0} empty points", stone.name);
}

Message blocks_the_way(const TriedStone& stone) {
    const auto pushers = stone.beside(stone.other);
    const auto pushed = stone.passed->after(stone.point);
    if (pushers.empty() || !pushed || !stone.is_near(stone.own)) return {};
    const int denied =
        change_of_area(stone, *pushed, stone.other) - change_of_area(stone, *pushed, stone.own);
    const int taken = -change_of_area(stone, *stone.after, stone.other);
    // A stone that takes nearly as much as it denies is an attack.
    if (denied < worth_a_word || 2 * taken > denied) return {};
    return stone.say_of_group(
        pushers[0], "{1} blocks the stone at {2}, which would gain ground by pushing on",
        "{1} blocks the {0} stones at {2}, which would gain ground by pushing on");
}

Message shifts_the_areas(const TriedStone& stone) {
    const int won = change_of_area(stone, *stone.after, stone.own);
    const int taken = -change_of_area(stone, *stone.after, stone.other);
    if (std::max(won, taken) < worth_a_word) return {};
    if (taken >= won) {
        return say_count(
            taken, "{1} reduces your opponent's area: {0} point less lies nearest to their stones",
            "{1} reduces your opponent's area: {0} fewer points lie nearest to their stones",
            stone.name);
    }
    return say_count(won, "{1} widens your area: {0} more point lies nearest to your stones",
                     "{1} widens your area: {0} more points lie nearest to your stones",
                     stone.name);
}

}  // namespace parlour::go
