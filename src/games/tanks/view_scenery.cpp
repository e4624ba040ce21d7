#include "games/tanks/view_scenery.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"
#include "games/common/drawing/view_board.h"

namespace parlour::tanks {
namespace {

using namespace scene;

constexpr double rim = 12;

constexpr Colour sky = rgb(0x8fcaee, 0x111a38);
constexpr Colour horizon = rgb(0xfdf1d6, 0x4b4678);
constexpr Colour sun = rgb(0xfff6d2, 0xe9ecf7);
constexpr Colour cloud = rgb(0xffffff, 0x3a4470);
/// By day they are lost in the sky.
constexpr Colour star = rgb(0x8fcaee, 0xdfe6ff);
constexpr Colour far_range = rgb(0xb4cfdd, 0x363c68);
constexpr Colour near_range = rgb(0xa3c8bb, 0x2b3a59);
constexpr Colour far_trees = rgb(0x8fbbaa, 0x24334e);
constexpr Colour grass = rgb(0x7dbb58, 0x4b8a62);
constexpr Colour grass_shade = rgb(0x5c9c49, 0x366c53);
constexpr Colour snow = rgb(0xfbfdff, 0xcfd8ee);
constexpr std::array strata{rgb(0xa97c50, 0x5a4a4c), rgb(0x976c46, 0x4d3f45),
                            rgb(0x845d3e, 0x41363f), rgb(0x724f37, 0x362d38)};
constexpr Colour pebble = rgb(0xc9a578, 0x766468);

/// All that lies below the line which `y_at` gives for each x.
template <class Line>
Item land_below(Line y_at, int step, Colour colour) {
    Path path{.fill = colour};
    for (int x = 0; x <= column_count; x += step) {
        path.points.push_back({1.0 * x, std::min(y_at(x), field_box.bottom())});
    }
    path.points.push_back({field_box.right(), field_box.bottom()});
    path.points.push_back({0, field_box.bottom()});
    return {.look = std::move(path)};
}

void add_sky(Items& items, Random& random) {
    items.push_back({field_box, Box{sky}});
    for (int count = 0; count < 26; ++count) {
        const Point at{10 + 980 * random.fraction(), 10 + 230 * random.fraction()};
        items.push_back(disc(at, 1.8 + 1.6 * random.fraction(), star.faded(0.8)));
    }
    items.push_back({field_box, Sprite{"tanks/art/haze.svg", horizon}});
    items.push_back({Rect::around({random.percent(50) ? 190.0 : 800.0, 110}, 190),
                     Sprite{"tanks/art/sun.svg", sun}});
    for (const double x : {130, 370, 660, 880}) {
        const Point at{x + random.between(-40, 40), 1.0 * random.between(90, 220)};
        const double width = random.between(100, 160);
        items.push_back({.box = Rect::around(at, width, 0.4 * width),
                         .look = Sprite{"tanks/art/cloud.svg", cloud},
                         .opacity = 0.75});
    }
}

void add_distance(Items& items, Random& random) {
    const double phase = 100 * random.fraction();
    const auto peaks = [phase](int x) {
        const auto ridge = [&](double width) { return std::abs(std::sin(x / width + phase)); };
        return 290 + 90 * ridge(97) + 34 * ridge(41);
    };
    const auto downs = [phase](int x) {
        return 430 + 26 * std::sin(x / 120.0 + phase) + 12 * std::sin(x / 53.0 + 2 * phase);
    };
    items.push_back(land_below(peaks, 5, far_range));
    for (int count = 0; count < 22; ++count) {
        const int x = random.between(16, column_count - 16);
        const double height = random.between(22, 38);
        items.push_back({Rect::around({1.0 * x, downs(x) - 0.36 * height}, 0.6 * height, height),
                         Sprite{"tanks/art/fir.svg", far_trees}});
    }
    items.push_back(land_below(downs, 10, near_range));
}

/// One cap for each stretch of ground above the snow line.
template <class Line>
void add_snow(Items& items, Line surface) {
    constexpr double snow_line = 300;
    for (int x = 0; x <= column_count; ++x) {
        const int first = x;
        Path cap{.fill = snow};
        for (; x <= column_count && surface(x) < snow_line; ++x) {
            cap.points.push_back({1.0 * x, surface(x) - 0.5});
        }
        if (cap.points.empty()) continue;
        for (int back = x - 1; back >= first; back -= 2) {
            const double depth = std::min(46.0, 8 + 0.8 * (snow_line - surface(back)));
            const double ragged = 1.2 + 0.3 * std::sin(back / 5.0) * std::sin(back / 13.0);
            cap.points.push_back({1.0 * back, surface(back) + depth * ragged});
        }
        items.push_back({.look = std::move(cap)});
    }
}

void add_ground(Items& items, const Landscape& landscape, Random& random) {
    const auto surface = [&](int x) { return point_of({0, landscape.ground_at(x * metre)}).y; };
    items.push_back(land_below(surface, 1, grass));
    items.push_back(land_below([&](int x) { return surface(x) + 7; }, 1, grass_shade));
    const auto topsoil = [&](int x) { return surface(x) + 15 + 1.5 * std::sin(x / 6.0); };
    items.push_back(land_below(topsoil, 1, strata[0]));
    for (int layer = 1; layer < std::ssize(strata); ++layer) {
        // The deeper a layer lies, the less it follows the surface.
        const auto top = [&](int x) {
            const double ripple = 5 * std::sin(x / 47.0 + 2 * layer);
            return std::lerp(topsoil(x) + 8, field_box.bottom(), 0.25 * layer) + ripple;
        };
        items.push_back(land_below(top, 1, strata[layer]));
    }
    for (int count = 0; count < 24; ++count) {
        const int x = random.between(12, column_count - 12);
        const double y = std::lerp(surface(x) + 30, field_box.bottom() - 8, random.fraction());
        const double width = random.between(7, 15);
        items.push_back(
            {Rect::around({1.0 * x, y}, width, 0.6 * width), Box{pebble.faded(0.45), 9}});
    }
    add_snow(items, surface);
}

}  // namespace

Scene scenery(const Landscape& landscape) {
    const Rect slab = Rect{0, 0, field_box.width, console_box.bottom()}.inset(-rim);
    Scene scene = slab_scene(slab, colours::slab, slab.width);
    scene.natural_scale = 0.94;

    // The same terrain always gets the same trimmings.
    Random random(landscape.stands().front().y + landscape.ground_at(field_width / 2));
    add_sky(scene.backdrop, random);
    add_distance(scene.backdrop, random);
    add_ground(scene.backdrop, landscape, random);
    // A frame in the slab's colour rounds the picture's corners.
    scene.backdrop.push_back({field_box.inset(-6), Box{{}, 17, colours::slab, 7}});
    return scene;
}

}  // namespace parlour::tanks
