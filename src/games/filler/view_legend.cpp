#include "games/filler/view_legend.h"

#include <algorithm>

#include "games/common/drawing/view_board.h"
#include "games/filler/view_map.h"
#include "games/filler/view_style.h"

namespace parlour::filler {
namespace {

using namespace scene;

// As shares of the map's scale.
constexpr double button_width = 0.142;
constexpr double button_height = 0.098;
constexpr double padding = 0.012;
constexpr double gap_to_map = 0.06;

Rect holding(Rect one, Rect other) {
    const double left = std::min(one.x, other.x);
    const double top = std::min(one.y, other.y);
    return {left, top, std::max(one.right(), other.right()) - left,
            std::max(one.bottom(), other.bottom()) - top};
}

}  // namespace

Legend::Legend(Size map_size, int hue_count)
    : hue_count_(hue_count),
      scale_(scale_of(map_size)),
      below_(2 * map_size.width > 3 * map_size.height) {
    const double width = (button_width * (below_ ? hue_count : 1) + 2 * padding) * scale_;
    const double height = (button_height * (below_ ? 1 : hue_count) + 2 * padding) * scale_;
    const double gap = gap_to_map * scale_;
    strip_ = below_ ? Rect{(map_size.width - width) / 2, map_size.height + gap, width, height}
                    : Rect{map_size.width + gap, (map_size.height - height) / 2, width, height};
}

Rect Legend::button(Hue hue) const {
    const Rect all = strip_.inset(padding * scale_);
    const Rect first{all.x, all.y, button_width * scale_, button_height * scale_};
    return first.moved((below_ ? Point{first.width, 0} : Point{0, first.height}) * (hue - 1));
}

Item Legend::highlight(Hue hue) const {
    return {button(hue), Box{colours::shore.faded(0.12), 0.018 * scale_, colours::shore.faded(0.8),
                             0.003 * scale_}};
}

void Legend::add_to(Scene& scene, const Board& board, SeatSet playing) const {
    scene.bounds = holding(scene.bounds, strip_.inset(-shadow_reach(scale_)));
    add_slab(scene.backdrop, strip_, colours::slab, scale_);
    const auto tile_box = [this](Hue hue) {
        const Rect box = button(hue);
        return Rect{box.x, box.y, box.height, box.height}.scaled(0.86);
    };
    for (Hue hue = 1; hue <= hue_count_; ++hue) {
        const bool held = std::ranges::any_of(playing.list(),
                                              [&](Seat seat) { return board.hue_of(seat) == hue; });
        const Rect box = button(hue);
        scene.items.push_back({.box = tile_box(hue),
                               .look = tile_of(hue),
                               .id = item_id(legend_kind, hue),
                               .opacity = held ? 0.35 : 1});
        scene.backdrop.push_back(
            {{box.x + 0.95 * box.height, box.y, box.width - box.height, box.height},
             Label{verbatim(hue), colours::on_slab, 0.038 * scale_, true}});
    }
    for (const Seat seat : playing.list()) {
        const Rect tile = tile_box(board.hue_of(seat));
        const Point towards = to_point(corner_of(seat, board.seat_count(), {2, 2}));
        scene.items.push_back(
            {tile.scaled(0.56).moved((towards - Point{0.5, 0.5}) * (0.5 * tile.width)),
             emblem_of(seat, board.seat_count()), item_id(legend_kind, most_hues + 1 + seat)});
    }
}

}  // namespace parlour::filler
