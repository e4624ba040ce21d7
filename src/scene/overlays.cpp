#include "scene/overlays.h"

#include <algorithm>
#include <array>

#include "core/percent.h"
#include "scene/mark_parts.h"

namespace parlour::scene {
namespace {

struct RiskStyle {
    Colour fill;
    Colour ink = mark_ink;
    Colour rim = mark_shadow;
};

RiskStyle style_of(int percent) {
    if (percent == 0) return {colour_of(Tone::good), mark_casing, mark_casing};
    if (percent == 100) return {colour_of(Tone::bad), mark_casing, mark_casing};
    if (percent < 25) return {mark_casing};
    return {percent < 50 ? rgb(0xffe49a) : rgb(0xffb38a)};
}

}  // namespace

Items mark_choices(const std::vector<Rect>& boxes, const std::vector<Place>& places) {
    const Colour colour = colour_of(Tone::advice);
    Items items;
    for (const Rect box : boxes) {
        const double gauge = gauge_of(box);
        append(items, is_place(places, box) ? cased_patch(box.scaled(0.27), colour, 0.035 * gauge)
                                            : cased_ring(box, colour, 0.03 * gauge));
    }
    return items;
}

Items menace_sign(Rect box, Menace menace) {
    const double side = box.width;
    const Point centre = box.centre();
    if (menace == Menace::ours) {
        Items items = cased_patch(box.scaled(0.9), colour_of(Tone::good), 0.07 * side);
        items.push_back({box.scaled(0.5), Box{{}, side / 4, mark_casing, 0.07 * side}});
        items.push_back({box.scaled(0.17), Box{mark_casing, side / 10}});
        return items;
    }
    const auto at = [&](double x, double y) { return centre + Point{x, y} * side; };
    Items items = cased_shape({at(0, -0.42), at(0.42, 0.32), at(-0.42, 0.32)}, colour_of(Tone::bad),
                              0.06 * side);
    items.push_back(
        {Rect::around(at(0, -0.04), 0.11 * side, 0.3 * side), Box{mark_casing, side / 20}});
    items.push_back({Rect::around(at(0, 0.22), 0.12 * side), Box{mark_casing, side / 16}});
    return items;
}

Items mark_threat(Rect box, Menace menace, bool shared) {
    const double gauge = gauge_of(box);
    if (!shared) return menace_sign(Rect::around(box.centre(), 0.68 * gauge), menace);
    const Point aside = Point{0.19, 0.19} * (menace == Menace::ours ? gauge : -gauge);
    return menace_sign(Rect::around(box.centre() + aside, 0.54 * gauge), menace);
}

Items mark_owner(Rect box, Seat owner, Colour colour, double chance) {
    constexpr double least_shown = 0.15;
    const double certainty = 2 * chance - 1;
    if (certainty < least_shown) return {};
    const double gauge = gauge_of(box);
    return {{.box = box.scaled(0.16 + 0.32 * certainty),
             .look = Box{colour, 0.04 * gauge, rgb(0x808080).faded(0.6), 0.02 * gauge},
             .opacity = 0.45 + 0.5 * certainty,
             .rotation = owner == 0 ? 0.0 : 45.0}};
}

Items mark_risks(const std::vector<Risk>& risks, Rect bounds) {
    constexpr int great_many = 20;
    std::array<int, 101> counts{};
    for (const Risk& risk : risks) ++counts.at(percent_of(risk.chance));

    Items items;
    for (const auto& [box, chance] : risks) {
        const int percent = percent_of(chance);
        const bool faint = percent % 100 != 0 && counts.at(percent) > great_many;
        const auto [fill, ink, rim] = style_of(percent);
        const double side = box.width;
        const bool small = side < gauge_of(bounds) / 20;
        const double height = (small ? 0.66 : 0.48) * side;
        // Low in its cell, so that it leaves a flag in sight and is not taken for the cell's
        // number.
        const Rect tag{box.x + 0.06 * side, box.bottom() - 0.08 * side - height, 0.88 * side,
                       height};
        items.push_back({tag, faint ? Box{fill.faded(0.45), 0.14 * side}
                                    : Box{fill, 0.14 * side, rim, 0.025 * side}});
        items.push_back(
            {tag.inset(0.04 * side),
             Label{small ? verbatim(percent) : say("{0}%", percent), ink, 0.69 * height, !faint}});
    }
    return items;
}

}  // namespace parlour::scene
