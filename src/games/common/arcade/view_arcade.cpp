#include "games/common/arcade/view_arcade.h"

#include <algorithm>
#include <cmath>

#include "games/common/arcade/arcade_input.h"

namespace parlour::scene {

std::vector<Frame> ending_frames(const std::function<Scene(double later)>& picture) {
    constexpr int ticks_per_frame = 2;
    std::vector<Frame> frames;
    for (int later = 0; later <= ending_ticks; later += ticks_per_frame) {
        frames.push_back({picture(later), duration_of_ticks(ticks_per_frame)});
    }
    return frames;
}

std::vector<KeyBinding> steering_keys(std::optional<Seat> wasd, std::optional<Seat> arrows) {
    std::vector<KeyBinding> keys;
    const auto bind = [&keys](std::optional<Seat> seat, std::array<Key, 4> cluster) {
        const std::string prefix = seat ? std::to_string(*seat + 1) + ":" : "";
        for (const Direction way : directions) {
            keys.push_back({.key = cluster[static_cast<int>(way)],
                            .intent = play(prefix + input_name(input_of(way)))});
        }
    };
    bind(wasd, {Key::wasd_up, Key::wasd_right, Key::wasd_down, Key::wasd_left});
    bind(arrows, {Key::up, Key::right, Key::down, Key::left});
    return keys;
}

void add_burst(Items& items, const Item& piece, int count, double reach, double progress) {
    if (progress <= 0 || progress >= 1) return;
    // Turning by the golden angle spreads any number of pieces evenly, with no pattern to see.
    constexpr double golden_angle = 2.39996;
    const double flown = reach * (1 - std::pow(1 - progress, 3));
    for (int index = 0; index < count; ++index) {
        const Point way{std::cos(golden_angle * index), std::sin(golden_angle * index)};
        Item flying = piece;
        flying.box = piece.box.moved(way * flown * std::lerp(0.45, 1.0, (index + 1.0) / count));
        flying.rotation = bearing(way);
        flying.opacity = 1 - progress * progress;
        items.push_back(std::move(flying));
    }
}

void add_explosion(Items& items, Point centre, double size, double progress) {
    if (progress >= 1) return;
    // Sprites are cached by size, so it swells in a few steps.
    const double swell = std::round(3 + 5 * std::sqrt(progress)) / 8;
    items.push_back({.box = Rect::around(centre, size * swell),
                     .look = Sprite{"common/art/flame.svg"},
                     .opacity = std::min(1.0, 2 * (1 - progress)),
                     .rotation = 40 * progress});
    add_burst(items, {Rect::around(centre, size / 6), Sprite{"common/art/spark.svg"}}, 9, size,
              progress);
}

}  // namespace parlour::scene
