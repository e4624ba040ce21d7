#include "games/gomoku/engine/geometry.h"

namespace parlour::gomoku {
namespace {

/// Good moves lie within a square round some stone, or a little further along one of its lines.
constexpr int near_in_square = 2;
constexpr int near_in_line = 3;

Point point_at(Size size, Edges edges, Cell cell) {
    if (size.contains(cell)) return size.index(cell);
    return edges == Edges::joined ? size.index(size.wrapped(cell)) : no_point;
}

Geometry::Path path_from(Size size, Edges edges, Cell from, Cell step, int sight) {
    Geometry::Path path{};
    for (Cell cell = from + step; path.size() < sight; cell = cell + step) {
        const Point point = point_at(size, edges, cell);
        // A ring of five holds only one five, so it is cut open, to count each point once.
        const int along = step.x != 0 ? cell.x : cell.y;
        const bool at_cut = size.width == winning_length && (along < 0 || along >= size.width);
        if (point == no_point || at_cut) break;
        path.push_back(static_cast<std::uint16_t>(point));
    }
    return path;
}

PointSet square_around(Size size, Edges edges, Cell middle) {
    constexpr int side = 2 * near_in_square + 1;
    PointSet square;
    for (const Cell offset : Size{side, side}) {
        const Cell cell = middle + offset - Cell{near_in_square, near_in_square};
        if (const Point point = point_at(size, edges, cell); point != no_point) {
            square.insert(point);
        }
    }
    return square;
}

}  // namespace

Geometry::Geometry(Size size, Edges edges, int sight) : places_(size.area()) {
    for (const Cell cell : size) {
        const Point point = size.index(cell);
        Place& place = places_[point];
        place.around = square_around(size, edges, cell);
        for (int way = 0; way < way_count; ++way) {
            const Cell step = line_steps[way / 2] * (way % 2 == 0 ? -1 : 1);
            const Path& path = place.paths[way] = path_from(size, edges, cell, step, sight);
            for (int distance = 0; distance < path.size(); ++distance) {
                if (distance < near_in_line) place.around.insert(path[distance]);
                place.watchers.push_back({path[distance], static_cast<std::uint8_t>(way ^ 1),
                                          static_cast<std::uint8_t>(distance)});
            }
        }
    }
}

}  // namespace parlour::gomoku
