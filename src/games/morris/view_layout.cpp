#include "games/morris/view_layout.h"

#include "games/common/drawing/view_board.h"
#include "games/morris/board.h"

namespace parlour::morris {
namespace {

using scene::Rect;
namespace palette = scene::palette;

constexpr double side = grid_size.width;
constexpr double man_size = 0.86;
constexpr double tray_width = 0.86;
constexpr double tray_gap = 0.48;  ///< From the grid, so it includes the board's margin.
constexpr double slot_size = 0.72;
constexpr double prize_size = 0.48;
constexpr double line_width = 0.055;

constexpr scene::Colour inlay = scene::rgb(0xdfb877, 0xa37f4d);
constexpr scene::Colour groove = scene::rgb(0x6b4a24, 0x38260f);

Rect tray_box(Seat seat) {
    const double distance = side / 2 + tray_gap + tray_width / 2;
    return Rect::around({side / 2 + (seat == 0 ? -distance : distance), side / 2}, tray_width,
                        men_per_seat * slot_size + 0.16);
}

void add_tray(scene::Items& items, Seat seat) {
    const Rect tray = tray_box(seat);
    add_slab(items, tray, palette::wood, side);
    items.push_back({tray.inset(0.07), scene::Box{inlay, 0.1, groove.faded(0.18), 0.012}});
}

/// Darker wood between the outer two squares, and in the centre.
void add_inlay(scene::Items& items) {
    const scene::Point middle{side / 2, side / 2};
    items.push_back({Rect::around(middle, 6), scene::Box{inlay}});
    items.push_back({Rect::around(middle, 4), scene::Box{palette::wood}});
    items.push_back({Rect::around(middle, 2), scene::Box{inlay}});
    items.push_back({.box = Rect::around(middle, 1.1),
                     .look = scene::Sprite{"morris/art/sails.svg", groove},
                     .opacity = 0.45});
}

}  // namespace

scene::Scene empty_board(const scene::Preferences& preferences) {
    scene::BoardStyle style{palette::wood, palette::on_wood, preferences.labels};
    for (int row = grid_size.height; row > 0; --row)
        style.row_labels.push_back(std::to_string(row));
    scene::Scene scene = board_scene(grid_size, style);
    const Rect slab = slab_of(scene, grid_size);
    const double tray_room = tray_gap + tray_width + 0.12;
    scene.bounds = Rect::around(scene.bounds.centre(), side + 2 * tray_room, scene.bounds.height);
    scene.natural_scale = 80;

    add_inlay(scene.backdrop);
    scene.backdrop.push_back({slab, scene::Sprite{"common/art/grain.svg", palette::on_wood}});
    for (const Line& line : lines) {
        scene.backdrop.push_back(
            scene::line(centre_of(line.first), centre_of(line.last), groove, line_width));
    }
    for (const Point point : all_points) {
        scene.backdrop.push_back(disc(centre_of(point), 0.24, groove));
    }
    for (const Seat seat : {0, 1}) add_tray(scene.backdrop, seat);
    return scene;
}

scene::Point centre_of(Point point) {
    return scene::cell_centre(point_cells[point]);
}

Rect man_box(Point point) {
    return Rect::around(centre_of(point), man_size);
}

Rect hand_box(Seat seat, int index) {
    const double below_middle = ((men_per_seat - 1) / 2.0 - index) * slot_size;
    return Rect::around(tray_box(seat).centre() + scene::Point{0, below_middle}, slot_size);
}

Rect prize_box(Seat seat, int index) {
    const scene::Point top = hand_box(seat, men_per_seat - 1).centre();
    return Rect::around(top + scene::Point{0, index * prize_size}, prize_size);
}

}  // namespace parlour::morris
