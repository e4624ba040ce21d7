#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/grid.h"
#include "scene/scene.h"

/// The slab that every board lies on, so that all games share corners, shadow and labels.
namespace parlour::scene {

namespace palette {
inline constexpr Colour wood = rgb(0xe9c98f, 0xb08d5b);
inline constexpr Colour on_wood = rgb(0x5a4020, 0x261a0a);
}  // namespace palette

/// A grid is drawn one unit to a cell, with its top left corner at the origin.
[[nodiscard]] constexpr Rect cell_box(Cell cell) {
    return Rect{0, 0, 1, 1}.moved(to_point(cell));
}
[[nodiscard]] constexpr Point cell_centre(Cell cell) {
    return cell_box(cell).centre();
}

[[nodiscard]] constexpr Rect grid_box(Size size) {
    return {0, 0, 1.0 * size.width, 1.0 * size.height};
}

/// The length that a board's rim, corners and shadow are measured by: its longer side.
[[nodiscard]] constexpr double scale_of(Size size) {
    return std::max(size.width, size.height);
}

/// How far a slab's shadow reaches beyond it.
[[nodiscard]] constexpr double shadow_reach(double scale) {
    return 0.02 * scale;
}

struct BoardStyle {
    Colour slab;
    Colour labels;  ///< Needs a contrast of 4.5 with the slab.
    bool labelled = true;
    /// Left empty, they are letters across and numbers down.
    std::vector<std::string> column_labels;
    std::vector<std::string> row_labels;
};

/// A scene whose backdrop is a slab under a grid of `size`, and whose bounds just hold it.
[[nodiscard]] Scene board_scene(Size size, const BoardStyle& style);
/// The slab of such a scene, as long as its bounds have not been changed.
[[nodiscard]] Rect slab_of(const Scene& scene, Size size);

/// A rounded plate with a soft shadow. `scale` is that of the whole board.
void add_slab(Items& items, Rect box, Colour colour, double scale);
/// A scene whose backdrop is that plate, and whose bounds just hold it.
[[nodiscard]] Scene slab_scene(Rect box, Colour colour, double scale);

[[nodiscard]] Item disc(Point centre, double diameter, Colour fill);
[[nodiscard]] Item ring(Point centre, double diameter, Colour stroke, double width);
[[nodiscard]] Item line(Point from, Point to, Colour stroke, double width);

}  // namespace parlour::scene
