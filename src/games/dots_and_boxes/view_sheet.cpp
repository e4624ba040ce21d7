#include "games/dots_and_boxes/view_sheet.h"

#include "games/common/drawing/view_board.h"

namespace parlour::dots_and_boxes {
namespace {

using namespace scene;

enum Kind { ink_line = 1, fresh_line, glow, fresh_dot, beacon, tile };

constexpr Colour paper = rgb(0xfffaf0, 0x222a38);
constexpr Colour cover = rgb(0x3c4a7a, 0x3a4670);
constexpr Colour on_cover = rgb(0xf0f2fb, 0xdde3f5);
constexpr Colour ruling = rgb(0xd9dde6, 0x364154);
constexpr Colour ink = rgb(0x323b52, 0xd0d7e4);
constexpr std::array seat_inks{rgb(0xe0680f, 0xffab3d), rgb(0x3563d4, 0x7fb0ff)};
constexpr std::array tile_tints{rgb(0xffc857, 0xf5b841), rgb(0x4468c4, 0x4a6fd0)};
constexpr std::array<std::string_view, 2> tile_art{"dots_and_boxes/art/sun.svg",
                                                   "dots_and_boxes/art/moon.svg"};

/// How heavily a sheet is drawn: on a large one, lines need a greater share of each step.
struct Pen {
    double width;
    double dot;

    explicit Pen(const Position& position)
        : width(std::min(0.055 + 0.004 * position.dots().width, 0.13)), dot(width + 0.11) {}

    /// A Box and not a Path, since only a box glides to a new length.
    [[nodiscard]] static Item stroke(Line line, double thickness, Colour colour) {
        const Point span = to_point(line.to - line.from);
        return {Rect::around(centre_of(line.spot()), span.x + thickness, span.y + thickness),
                Box{colour, thickness / 2}};
    }
    [[nodiscard]] Item tile_at(Cell spot, Seat seat) const {
        return {Rect::around(centre_of(spot), 0.93 - width),
                Sprite{tile_art[seat], tile_tints[seat]}};
    }
};

Scene blank_sheet(const Position& position, const Preferences& preferences) {
    const Size dots = position.dots();
    Scene scene = board_scene(dots, {cover, on_cover, preferences.labels});
    scene.natural_scale = std::clamp(620.0 / dots.width, 32.0, 190.0);
    const double rule = 0.012 + 0.0006 * dots.width;
    const double side = dots.width;
    scene.backdrop.push_back({{0, 0, side, side}, Box{paper, 0.008 * side}});
    for (int index = 0; index < dots.width; ++index) {
        const double at = index + 0.5;
        scene.backdrop.push_back(line({0, at}, {side, at}, ruling, rule));
        scene.backdrop.push_back(line({at, 0}, {at, side}, ruling, rule));
    }
    const Pen pen(position);
    for (const Cell dot : dots) scene.backdrop.push_back(disc(cell_centre(dot), pen.dot, ink));
    return scene;
}

/// The latest line is still wet: bolder, glowing and in its seat's colour. `drawn` is the part of
/// it that is there so far.
void add_fresh_line(Items& items, const Position& position, Line drawn) {
    const Cell spot = position.last_line()->spot();
    const int index = position.spots().index(spot);
    const Colour colour = seat_inks[*position.owner(spot)];
    const Pen pen(position);
    items.push_back(with_id(Pen::stroke(drawn, pen.dot * 1.9, colour.faded(0.24)), glow, index));
    items.push_back(with_id(Pen::stroke(drawn, pen.width * 1.4, colour), fresh_line, index));
    for (int end = 0; end < 2; ++end) {
        const Point centre = cell_centre(end == 0 ? drawn.from : drawn.to);
        items.push_back(with_id(disc(centre, pen.dot * 1.15, colour), fresh_dot, 2 * index + end));
    }
}

/// One line is hard to find among hundreds, so a large sheet has a ring that moves to the latest.
void add_beacon(Items& items, const Position& position, Cell spot) {
    constexpr int most_dots_without = 12;
    if (position.dots().width <= most_dots_without) return;
    items.push_back(with_id(ring(centre_of(spot), 1.9, palette::last_move, 0.13), beacon, 0));
}

}  // namespace

Point centre_of(Cell spot) {
    return to_point(spot + Cell{1, 1}) * 0.5;
}

SeatCard card_of(Seat seat) {
    return {.piece = {tile_art[seat], tile_tints[seat]},
            .role = seat == 0 ? say("Sun") : say("Moon")};
}

Scene sheet_scene(const Position& position, const Preferences& preferences) {
    Scene scene = blank_sheet(position, preferences);
    const Pen pen(position);
    for (const Cell spot : position.spots()) {
        const auto owner = position.owner(spot);
        if (!owner) continue;
        const int index = position.spots().index(spot);
        if (kind_of(spot) == Spot::box) {
            Item& box = scene.items.emplace_back(with_id(pen.tile_at(spot, *owner), tile, index));
            box.entrance = Entrance::pop;
            box.delay = 0.3;
        } else {
            scene.items.push_back(
                with_id(Pen::stroke(Line::at(spot), pen.width, ink), ink_line, index));
        }
    }
    if (const auto last = position.last_line()) {
        add_fresh_line(scene.items, position, *last);
        add_beacon(scene.items, position, last->spot());
    }

    for (const Seat seat : {0, 1}) {
        scene.seats.push_back(card_of(seat));
        scene.seats.back().score = verbatim(position.boxes_of(seat));
    }
    const int side = position.dots().width - 1;
    scene.facts = {
        {say("Boxes left"), verbatim(side * side - position.boxes_of(0) - position.boxes_of(1))}};
    return scene;
}

void add_pen_down(Items& items, const Position& position) {
    const Line line = *position.last_line();
    const Line point{line.from, line.from};
    items.push_back(with_id(Pen::stroke(point, Pen(position).width, ink), ink_line,
                            position.spots().index(line.spot())));
    add_fresh_line(items, position, point);
}

Items line_preview(const Position& position, Line line, Seat seat) {
    const Pen pen(position);
    Items items{Pen::stroke(line, pen.width * 1.4, seat_inks[seat].faded(0.65))};
    for (const Cell box : line.beside()) {
        if (!position.spots().contains(box) || position.sides_of(box) != 3) continue;
        items.push_back(pen.tile_at(box, seat));
        items.back().opacity = 0.45;
    }
    return items;
}

Item dot_ring(Cell spot, Seat seat) {
    return ring(centre_of(spot), 0.42, seat_inks[seat], 0.05);
}

}  // namespace parlour::dots_and_boxes
