#include "games/four_in_a_row/view_rack.h"

#include <algorithm>

#include "games/common/drawing/view_board.h"

namespace parlour::four_in_a_row {
namespace {

using namespace scene;

constexpr Colour face = rgb(0x2a62b8, 0x2856a0);
constexpr Colour foot = rgb(0x1b4384, 0x1b3c72);
constexpr Colour on_foot = rgb(0xe8f0fc, 0xd5e2f7);
constexpr Colour hollow = rgb(0xe9eef6, 0x131a28);

/// The face reaches this far beyond the holes' cells.
constexpr double rim = 0.2;

Rect foot_box(Size size) {
    const double height = std::clamp(scale_of(size) * 0.065, 0.4, 0.95);
    const double overhang = rim + height / 2;
    return {-overhang, size.height + rim / 2, size.width + 2 * overhang, height};
}

void add_numbers(Items& items, Size size) {
    const Rect strip = foot_box(size);
    for (int column = 0; column < size.width; ++column) {
        items.push_back({Rect::around({column + 0.5, strip.centre().y}, 0.9, strip.height),
                         Label{verbatim(column + 1), on_foot, strip.height * 0.55, true}});
    }
}

}  // namespace

Scene rack_scene(Size size, bool numbered) {
    const double scale = scale_of(size);
    const Rect stand = foot_box(size);
    const double top = above_column(0).y;
    const double shadow = shadow_reach(scale);
    Scene scene{
        .bounds = {stand.x - shadow, top, stand.width + 2 * shadow, stand.bottom() + shadow - top},
        .natural_scale = std::clamp(620 / scale, 26.0, 84.0)};

    const Rect plate{-rim, -rim, size.width + 2 * rim, stand.centre().y + rim};
    add_slab(scene.backdrop, plate, face, scale);
    add_slab(scene.backdrop, stand, foot, scale);
    for (const Cell cell : size) {
        scene.backdrop.push_back({cell_box(cell), Sprite{"four_in_a_row/art/hole.svg", hollow}});
    }
    if (numbered) add_numbers(scene.backdrop, size);
    return scene;
}

Rect above_column(int column) {
    return cell_box({column, -1}).moved({0, -rim});
}

Rect column_box(Size size, int column) {
    Rect box = above_column(column);
    box.height = foot_box(size).bottom() - box.y;
    return box;
}

void add_rack_front(Items& items, Size size, Cell cell) {
    // It spares the slab's outline, and overlaps the first web so that no seam shows.
    const double top = -rim + 0.0016 * scale_of(size);
    items.push_back({{cell.x + 0.05, top, 0.9, 0.05 - top}, Box{face}});
    for (int row = 0; row <= cell.y; ++row) {
        items.push_back(
            {cell_box({cell.x, row}).scaled(1.1), Sprite{"four_in_a_row/art/web.svg", face}});
    }
}

}  // namespace parlour::four_in_a_row
