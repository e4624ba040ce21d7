#include "games/filler/view_map.h"

#include <algorithm>
#include <cmath>

#include "games/common/drawing/view_board.h"
#include "games/filler/view_style.h"

namespace parlour::filler {
namespace {

using namespace scene;

constexpr double rim_share = 0.036;

/// A new colour runs from the corner to the far shore in one glide.
PerSeat<double> delays_per_cell(const Board& board) {
    constexpr double longest_delay = 0.7;
    PerSeat<double> delays;
    delays.fill(longest_delay);
    for (const Cell cell : board.size()) {
        const auto owner = board.owner(cell);
        if (!owner) continue;
        const Cell way = cell - board.corner(*owner);
        delays[*owner] = std::min(delays[*owner], longest_delay / (1 + std::hypot(way.x, way.y)));
    }
    return delays;
}

void add_cells(Items& items, const Board& board, const MapStyle& style) {
    const Size size = board.size();
    const PerSeat<double> delays = delays_per_cell(board);
    for (const Cell cell : size) {
        const Cell first = style.mirrored ? mirrored(cell, size, board.seat_count()) : cell;
        Item item{cell_box(cell), tile_of(board.hue_at(cell)),
                  item_id(cell_kind, first.y * longest_side + first.x)};
        if (const auto owner = board.owner(cell)) {
            const Cell way = cell - board.corner(*owner);
            item.delay = delays[*owner] * std::hypot(way.x, way.y);
            item.look = Sprite{"filler/art/glaze.svg", style.playing.contains(*owner)
                                                           ? colour_of(board.hue_of(*owner))
                                                           : colours::abandoned};
            // A slight overlap leaves no seam when a cell is not a whole number of pixels.
            item.box = item.box.inset(-0.0004 * scale_of(size));
        }
        items.push_back(std::move(item));
    }
}

/// A bracket in the rim round the seat's corner, which glows when it is lit.
void add_lamp(Items& items, const Board& board, Seat seat, bool lit) {
    const double scale = scale_of(board.size());
    const Cell corner = board.corner(seat);
    const Point inward{corner.x == 0 ? 1.0 : -1.0, corner.y == 0 ? 1.0 : -1.0};
    const Point elbow = cell_centre(corner) - inward * (0.5 + rim_share * scale / 2);
    const double arm =
        std::min(0.16 * scale, 0.45 * std::min(board.size().width, board.size().height));
    const std::vector<Point> points{elbow + Point{inward.x * arm, 0}, elbow,
                                    elbow + Point{0, inward.y * arm}};
    const Colour colour = lit ? palette::gold : colours::on_slab.faded(0.22);
    items.push_back({.look = Path{points, palette::gold.faded(0.25), 0.028 * scale},
                     .id = item_id(lamp_kind, seat),
                     .opacity = lit ? 1.0 : 0.0});
    items.push_back({.look = Path{points, colour, (lit ? 0.013 : 0.007) * scale},
                     .id = item_id(lamp_kind, max_seats + seat)});
}

}  // namespace

Path shore_of(const Board& board, Seat seat) {
    // Walks along the grid lines with the area on its right hand. Heading right from a point,
    // the cell ahead on the right has that point as its top left corner.
    constexpr std::array<Cell, 4> ahead_right{{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}};
    const auto owns = [&](Cell point, Direction heading) {
        return board.owner(point + ahead_right[static_cast<int>(heading)]) == seat;
    };
    const Cell corner = board.corner(seat);
    const Cell start = corner + Cell{corner.x == 0 ? 0 : 1, corner.y == 0 ? 0 : 1};
    Direction heading = Direction::up;
    while (!owns(start, heading)) heading = turned(heading, 1);

    Path path{{to_point(start)}, colours::shore, 0.004 * scale_of(board.size()) + 0.025};
    for (Cell point = start + offset(heading); point != start; point = point + offset(heading)) {
        const int turn = !owns(point, heading) ? 1 : owns(point, turned(heading, -1)) ? -1 : 0;
        if (turn != 0) path.points.push_back(to_point(point));
        heading = turned(heading, turn);
    }
    path.points.push_back(to_point(start));
    return path;
}

Scene map_scene(const Board& board, const MapStyle& style) {
    const Size size = board.size();
    const double scale = scale_of(size);
    const Rect grid = grid_box(size);
    Scene scene = slab_scene(grid.inset(-rim_share * scale), colours::slab, scale);
    scene.natural_scale = std::clamp(660 / scale, 17.0, 80.0);
    scene.backdrop.push_back({grid, Box{colours::well, 0.2}});

    add_cells(scene.items, board, style);
    for (Seat seat = 0; seat < board.seat_count(); ++seat) {
        if (!style.playing.contains(seat)) continue;
        scene.items.push_back(
            {cell_box(board.corner(seat)), tile_of(board.hue_of(seat)), item_id(home_kind, seat)});
        scene.items.push_back(
            {.look = shore_of(board, seat), .id = item_id(shore_kind, seat), .delay = 0.5});
        add_lamp(scene.items, board, seat, style.lit.contains(seat));
    }
    return scene;
}

}  // namespace parlour::filler
