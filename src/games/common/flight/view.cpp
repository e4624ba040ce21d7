#include "games/common/flight/view.h"

#include <algorithm>
#include <cmath>

#include "games/common/drawing/view_board.h"

namespace parlour::flight {

using namespace scene;

Scene field_scene(Size size, double rows_below, Colour frame) {
    const Rect window{0, 0, 1.0 * size.width, size.height + rows_below};
    const double scale = std::max(window.width, window.height);
    Scene scene = slab_scene(window.inset(-0.02 * scale), frame, scale);
    scene.window = window;
    return scene;
}

void add_gradient(Items& items, Rect box, Colour top, Colour bottom) {
    constexpr int bands = 48;
    items.push_back({box, Box{top}});
    // Each veil reaches to the bottom, so no seam can show between them.
    for (int band = 1; band < bands; ++band) {
        const double above = box.height * band / bands;
        items.push_back({{box.x, box.y + above, box.width, box.height - above},
                         Box{bottom.faded(1.0 / (bands - band))}});
    }
}

Point place_of(const Field& field, const Faller& faller, double later) {
    return point_of(faller.place) + point_of({0, faller.speed}) * (field.over ? 0 : later);
}

Point craft_place(const Field& field, double later) {
    Craft next = field.craft;
    next.tick();
    return between(point_of(field.craft.place()), point_of(next.place()), field.over ? 0 : later);
}

double fading(const Field& field, const Trace& trace, double later) {
    return std::min(1.0, (field.ticks - trace.tick + later) / ending_ticks);
}

double scatter(int index, int purpose) {
    return Random(derive_seed(index, purpose)).fraction();
}

std::vector<KeyBinding> held_keys(std::span<const Input> inputs) {
    std::vector<KeyBinding> keys = steering_keys();
    std::erase_if(keys, [&](const KeyBinding& key) {
        return std::ranges::none_of(
            inputs, [&](Input input) { return input_name(input) == key.intent.text; });
    });
    for (KeyBinding& key : keys) key.release = play(input_name(Input::stop));
    return keys;
}

}  // namespace parlour::flight
