#include "games/common/drawing/view_board.h"

#include <algorithm>

namespace parlour::scene {
namespace {

/// To three quarters of each channel.
constexpr Colour darkened(Colour colour) {
    const auto dim = [](std::uint32_t value) { return value - (value >> 2 & 0x3f3f3f); };
    return {dim(colour.light), dim(colour.dark), colour.alpha};
}

/// A board too large for a legible label at every line has one at every fifth.
int label_step(double scale) {
    return scale > 30 ? 5 : 1;
}

void add_labels(Items& items, Size size, const BoardStyle& style, double margin) {
    const int step = label_step(scale_of(size));
    const auto add = [&](Point centre, const std::string& text) {
        items.push_back({Rect::around(centre, 0.9 * std::min(1.0 * step, margin), margin),
                         Label{verbatim(text), style.labels, 0.58 * margin}});
    };
    for (int x = step - 1; x < size.width; x += step) {
        add({x + 0.5, -margin / 2},
            style.column_labels.empty() ? letters(x) : style.column_labels[x]);
    }
    for (int y = step - 1; y < size.height; y += step) {
        add({-margin / 2, y + 0.5},
            style.row_labels.empty() ? std::to_string(y + 1) : style.row_labels[y]);
    }
}

}  // namespace

Scene board_scene(Size size, const BoardStyle& style) {
    const double scale = scale_of(size);
    const double label_room = std::min(scale * 0.044, 1.05 * label_step(scale));
    const double margin = style.labelled ? label_room : scale * 0.02;
    Scene scene = slab_scene(grid_box(size).inset(-margin), style.slab, scale);
    if (style.labelled) add_labels(scene.backdrop, size, style, margin);
    return scene;
}

Rect slab_of(const Scene& scene, Size size) {
    return scene.bounds.inset(shadow_reach(scale_of(size)));
}

Scene slab_scene(Rect box, Colour colour, double scale) {
    Scene scene{.bounds = box.inset(-shadow_reach(scale))};
    add_slab(scene.backdrop, box, colour, scale);
    return scene;
}

void add_slab(Items& items, Rect box, Colour colour, double scale) {
    const double radius = 0.02 * scale;
    constexpr int shadow_layers = 6;
    for (int layer = 1; layer <= shadow_layers; ++layer) {
        const double spread = 0.0022 * scale * layer;
        items.push_back({box.inset(-spread).moved({0, 0.006 * scale}),
                         Box{palette::shadow.faded(0.028), radius + spread}});
    }
    // The front edge gives it thickness, and a pale rim parts a dark slab from a dark window.
    constexpr Colour rim = rgb(palette::shadow.light, 0xffffff).faded(0.14);
    items.push_back({box.moved({0, 0.007 * scale}), Box{darkened(colour), radius}});
    items.push_back({box, Box{colour, radius, rim, 0.0016 * scale}});
}

Item disc(Point centre, double diameter, Colour fill) {
    return {Rect::around(centre, diameter), Box{fill, diameter / 2}};
}

Item ring(Point centre, double diameter, Colour stroke, double width) {
    return {Rect::around(centre, diameter), Box{{}, diameter / 2, stroke, width}};
}

Item line(Point from, Point to, Colour stroke, double width) {
    return {.look = Path{{from, to}, stroke, width}};
}

}  // namespace parlour::scene
