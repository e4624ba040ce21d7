#include "scene/high_contrast.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <span>

namespace parlour::scene {
namespace {

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xffffff);

struct Swap {
    Colour usual;
    Colour stark;
};
constexpr std::array<Swap, 11> swaps{{{palette::window, rgb(0xffffff, 0x000000)},
                                      {palette::card, rgb(0xffffff, 0x000000)},
                                      {palette::raised, rgb(0xececec, 0x1f1f1f)},
                                      {palette::outline, rgb(0x595959, 0xa6a6a6)},
                                      {palette::ink, rgb(0x000000, 0xffffff)},
                                      {palette::quiet_ink, rgb(0x262626, 0xe6e6e6)},
                                      {palette::accent, rgb(0x00473f, 0x7dffea)},
                                      {palette::on_accent, rgb(0xffffff, 0x000000)},
                                      {palette::accent_wash, rgb(0xc4f2e8, 0x003832)},
                                      {palette::danger, rgb(0x850c05, 0xffb8af)},
                                      {palette::danger_wash, rgb(0xffe3de, 0x400b07)}}};

std::uint32_t mixed(std::uint32_t from, std::uint32_t to, double share) {
    std::uint32_t result = 0;
    for (const int shift : {0, 8, 16}) {
        const double channel = std::lerp(from >> shift & 0xff, to >> shift & 0xff, share);
        result |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return result;
}

double ratio(std::uint32_t one, std::uint32_t other) {
    return contrast(rgb(one), rgb(other), Theme::light);
}

/// Black or white, whichever stands out more against `colour`.
std::uint32_t opposite(std::uint32_t colour) {
    return ratio(colour, black.light) > ratio(colour, white.light) ? black.light : white.light;
}

/// The nearest to `ink` that has the wanted ratio, or as much of it as can be had.
std::uint32_t set_off(std::uint32_t ink, std::uint32_t ground, double wanted) {
    constexpr int steps = 16;
    const std::uint32_t end = opposite(ground);
    for (int step = 0; step < steps; ++step) {
        const std::uint32_t tried = mixed(ink, end, 1.0 * step / steps);
        if (ratio(tried, ground) >= wanted) return tried;
    }
    return end;
}

/// What a line lies on: the topmost solid box at its middle, or a tinted sprite, such as a cloth,
/// that is as long as the line.
Colour ground_of(std::span<const Item> below, Point from, Point to) {
    for (const Item& item : std::views::reverse(below)) {
        if (!item.box.contains(between(from, to, 0.5))) continue;
        const auto* box = std::get_if<Box>(&item.look);
        if (box && box->fill.alpha >= 1) return in_high_contrast(box->fill);
        const auto* sprite = std::get_if<Sprite>(&item.look);
        if (sprite && sprite->tint.visible() && item.opacity >= 1 &&
            item.box.contains(between(from, to, 0.1))) {
            return sprite->tint;
        }
    }
    return in_high_contrast(palette::window);
}

}  // namespace

Colour in_high_contrast(Colour colour) {
    const auto* swap = std::ranges::find(swaps, rgb(colour.light, colour.dark), &Swap::usual);
    return swap == swaps.end() ? colour : swap->stark.faded(colour.alpha);
}

Colour deepened(Colour ink) {
    const auto deepen = [](std::uint32_t own) { return set_off(own, opposite(own), 12); };
    return {deepen(ink.light), deepen(ink.dark), ink.alpha};
}

Items with_clear_lines(Items backdrop) {
    for (std::size_t index = 0; index < backdrop.size(); ++index) {
        auto* path = std::get_if<Path>(&backdrop[index].look);
        if (!path || !path->stroke.visible() || path->fill.visible() || path->points.size() < 2)
            continue;
        const Colour ground =
            ground_of(std::span(backdrop).first(index), path->points[0], path->points[1]);
        const auto clear = [&](Theme theme) {
            const std::uint32_t seen =
                mixed(ground.in(theme), path->stroke.in(theme), std::min(path->stroke.alpha, 1.0));
            return set_off(seen, ground.in(theme), 3);
        };
        path->stroke = rgb(clear(Theme::light), clear(Theme::dark));
    }
    return backdrop;
}

}  // namespace parlour::scene
