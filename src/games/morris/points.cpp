#include "games/morris/points.h"

namespace parlour::morris {

std::string point_name(Point point) {
    const Cell cell = point_cells[point];
    return cell_name({cell.x, grid_size.height - 1 - cell.y});
}

std::optional<Point> find_point(std::string_view name) {
    for (const Point point : all_points) {
        if (point_name(point) == name) return point;
    }
    return std::nullopt;
}

}  // namespace parlour::morris
