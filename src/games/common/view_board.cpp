#include "games/common/view_board.h"

#include <algorithm>

namespace parlour::scene {
namespace {

void add_labels(Items& items, Size size, const BoardStyle& style, double font_size, double margin) {
    const auto add = [&](Point centre, const std::string& text) {
        items.push_back({Rect::around(centre, std::min(0.9, margin * 0.9), margin),
                         Label{verbatim(text), style.labels, font_size}});
    };
    for (int x = 0; x < size.width; ++x) {
        add({x + 0.5, -margin / 2},
            style.column_labels.empty() ? letters(x) : style.column_labels[x]);
    }
    for (int y = 0; y < size.height; ++y) {
        add({-margin / 2, y + 0.5},
            style.row_labels.empty() ? std::to_string(y + 1) : style.row_labels[y]);
    }
}

}  // namespace

Scene board_scene(Size size, const BoardStyle& style) {
    const double scale = std::max(size.width, size.height);
    const double font_size = std::min(scale * 0.022, 0.55);
    const double margin = style.labelled ? font_size * 2 : scale * 0.02;
    const Rect slab = Rect{0, 0, 1.0 * size.width, 1.0 * size.height}.inset(-margin);

    Scene scene{.bounds = slab.inset(-0.02 * scale)};
    add_slab(scene.backdrop, slab, style.slab, scale);
    if (style.labelled) add_labels(scene.backdrop, size, style, font_size, margin);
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
    items.push_back({box, Box{colour, radius, palette::shadow.faded(0.14), 0.0016 * scale}});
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
