#include "scene/marks.h"

#include <algorithm>

#include "scene/mark_parts.h"

namespace parlour::scene {
namespace {

// As shares of the gauge.
constexpr double bold_ring = 0.085;
constexpr double thin_ring = 0.05;
constexpr double sign_badge = 0.42;

Colour ink_on(Tone tone) {
    return tone == Tone::doubtful ? mark_ink : mark_casing;
}

std::vector<Point> star(Point centre, double radius) {
    constexpr int corners = 10;
    std::vector<Point> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        const double reach = corner % 2 == 0 ? radius : 0.46 * radius;
        points.push_back(centre + Point{std::sin(angle), -std::cos(angle)} * reach);
    }
    return points;
}

Items sign_of(Tone tone, Rect box) {
    const double side = box.width;
    const Colour ink = ink_on(tone);
    const auto stroke = [&](std::vector<Point> points) -> Item {
        for (Point& point : points) point = box.centre() + point * side;
        return {.look = Path{std::move(points), ink, 0.115 * side}};
    };
    switch (tone) {
        case Tone::advice: return {{.look = Path{star(box.centre(), 0.31 * side), {}, 0, ink}}};
        case Tone::good: return {stroke({{-0.19, 0.02}, {-0.05, 0.16}, {0.19, -0.14}})};
        case Tone::doubtful: return {{box, Label{verbatim("?"), ink, 0.68 * side, true}}};
        case Tone::bad:
            return {stroke({{-0.15, -0.15}, {0, 0}, {0.15, 0.15}}),
                    stroke({{0.15, -0.15}, {0, 0}, {-0.15, 0.15}})};
        case Tone::quiet: break;
    }
    return {};
}

/// On the ring's shoulder, where it hides nothing of the place.
void add_sign(Items& items, Rect box, Tone tone) {
    const double in = 0.14 * std::min(box.width, box.height);
    append(
        items,
        tone_badge(Rect::around({box.right() - in, box.y + in}, sign_badge * gauge_of(box)), tone));
}

/// On a cell it stands in for the ring.
Rect label_box(Rect box, Tone tone) {
    const double share = tone != Tone::quiet && is_square(box) ? 0.9 : 0.64;
    return Rect::around(box.centre(), share * gauge_of(box));
}

void add_label(Items& items, Rect badge, Tone tone, const Message& label) {
    const double side = badge.width;
    const bool quiet = tone == Tone::quiet;
    if (quiet) {
        // Square, or it would pass for a white stone.
        items.push_back({badge, Box{mark_casing, 0.24 * side, colour_of(tone), 0.07 * side}});
    } else {
        append(items, cased_patch(badge, colour_of(tone), 0.06 * side));
    }
    items.push_back({badge.inset(0.13 * side),
                     Label{label, quiet ? mark_ink : ink_on(tone), 0.6 * side, true}});
}

/// It stops `short_by` before `to`.
Items arrow(Point from, Point to, double short_by, double gauge, Tone tone) {
    const double distance = std::hypot(to.x - from.x, to.y - from.y);
    const double length = distance - short_by;
    if (length <= 0) return {};
    const Point along = (to - from) * (1 / distance);
    const auto at = [&](double ahead, double aside) {
        return from + along * ahead + Point{-along.y, along.x} * aside;
    };
    const double weight = (tone == Tone::quiet ? 0.7 : 1) * gauge;
    const double neck = length - std::min(0.32 * weight, 0.7 * length);
    const double shaft = 0.045 * weight;
    const double barb = 0.19 * weight;
    return cased_shape({at(0, shaft), at(neck, shaft), at(neck, barb), at(length, 0),
                        at(neck, -barb), at(neck, -shaft), at(0, -shaft)},
                       colour_of(tone), 0.032 * weight);
}

}  // namespace

Items tone_badge(Rect box, Tone tone) {
    Items items = cased_patch(box, colour_of(tone), box.width / 12);
    append(items, sign_of(tone, box));
    return items;
}

Items mark_place(Rect box, Tone tone, const Message& label) {
    // A button's words come close to its edge.
    if (!is_square(box)) box = box.inset(-0.08 * gauge_of(box));
    const double gauge = gauge_of(box);
    const bool quiet = tone == Tone::quiet;
    Items items;
    if (!quiet) {
        // A halo that leaves what stands on the place as it is.
        const double reach = 0.13 * gauge;
        items.push_back({box.inset(-reach),
                         Box{{}, corner_of(box) + reach, colour_of(tone).faded(0.3), 2 * reach}});
    }
    if (label.empty() || !is_square(box)) {
        append(items, cased_ring(box, colour_of(tone), (quiet ? thin_ring : bold_ring) * gauge));
    }
    if (!label.empty()) add_label(items, label_box(box, tone), tone, label);
    if (!quiet && (tone != Tone::advice || label.empty())) add_sign(items, box, tone);
    return items;
}

Items mark_move(const std::vector<Rect>& presses, Tone tone, const Message& label) {
    if (presses.empty()) return {};
    const Rect first = presses.front();
    const Rect last = presses.back();
    Items items;
    for (const Rect press : std::span(presses).first(presses.size() - 1)) {
        append(items, cased_ring(press.scaled(0.96), colour_of(tone), thin_ring * gauge_of(first)));
    }
    append(items, mark_place(last, tone, label));
    const double short_by = label.empty() ? 0 : 0.58 * label_box(last, tone).width;
    append(items, arrow(first.centre(), last.centre(), short_by, gauge_of(first), tone));
    return items;
}

Items mark_from_afar(Rect box, Rect bounds, Tone tone) {
    const double whole = gauge_of(bounds);
    if (gauge_of(box) > whole / 28) return {};
    return cased_ring(Rect::around(box.centre(), whole / 9), colour_of(tone), whole / 230);
}

}  // namespace parlour::scene
