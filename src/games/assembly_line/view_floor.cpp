#include "games/assembly_line/view_floor.h"

#include <cmath>

#include "games/common/drawing/view_board.h"

namespace parlour::assembly_line {
namespace {

using namespace scene;

constexpr int cells_per_row = 8;
constexpr double width = 12.6;
constexpr double pitch = 1.2;
constexpr double row_pitch = 1.6;
constexpr double first_row = 2.4;
/// For the stock. It is on the right, clear of the hopper however short the line is.
constexpr Rect shelf{width - 6.3, 0.3, 6, 1};

constexpr Colour ground = rgb(0xd5e2e4, 0x2c3a44);
constexpr Colour desk = rgb(0xbccdd1, 0x222e37);
constexpr Colour lettering = rgb(0x22343b, 0xe4edf0);
constexpr Colour rail = rgb(0xe9a820, 0xd89c22);
constexpr Colour rubber = rgb(0x66737e, 0x5d6a75);
constexpr std::array plates{rgb(0xfbf8f0, 0xf1eee6), rgb(0x23262d, 0x15171c)};

enum Part { plate = 1, goods, tag, shown_pick };

Sprite product_sprite(int points) {
    constexpr std::array art{"assembly_line/art/apple.svg", "assembly_line/art/mug.svg",
                             "assembly_line/art/parcel.svg"};
    return {art[points - 1]};
}

void add_floor_tiles(Items& backdrop, Rect slab) {
    constexpr double tile = width / 12;
    for (int index = 1; index * tile < slab.width - 0.1; ++index) {
        const double at = index * tile;
        backdrop.push_back(line({at, 0.02}, {at, slab.height - 0.4}, desk, 0.02));
        if (at < slab.height - 0.4)
            backdrop.push_back(line({0.02, at}, {width - 0.02, at}, desk, 0.02));
    }
}

void add_stock(Items& items, const Line& line) {
    for (int points = 3; points >= 1; --points) {
        const Point place = shelf.centre() + Point{1.9 * (2 - points) - 0.45, 0};
        items.push_back({Rect::around(place, 0.66), product_sprite(points)});
        items.push_back(
            {Rect::around(place + Point{0.9, 0.04}, 1, 0.6),
             Label{say("× {0}", line.waiting[points - 1]), lettering, 0.36, true, Align::left}});
    }
}

}  // namespace

Floor::Floor(int length)
    : length_(length),
      rows_((length + cells_per_row - 1) / cells_per_row),
      // With an even number of rows, the hopper and the bin both stand on the left.
      left_((width - pitch * (std::min(length, cells_per_row) - 1)) / 2 +
            (rows_ % 2 == 0 ? 0.6 : 0)),
      desk_(first_row + (rows_ - 1) * row_pitch + 2.55) {}

Point Floor::place_of(int cell) const {
    const int row = std::min(cell / cells_per_row, rows_ - 1);
    const double along =
        cell < length_ ? cell % cells_per_row : length_ - row * cells_per_row + 0.1;
    return {left_ + pitch * (row % 2 == 0 ? along : cells_per_row - 1 - along),
            first_row + row * row_pitch};
}

Rect Floor::button(Pick pick) const {
    return Rect::around({width / 2 + 1.8 * (pick - 2), desk_}, 1.5);
}

Rect Floor::tray(Seat seat) const {
    return Rect::around({seat == 0 ? 1.7 : width - 1.7, desk_ + 0.2}, 1.2);
}

void Floor::add_belt(Items& items) const {
    const Point hopper = place_of(0) - Point{1.3, 0};
    Path belt{{hopper}, rail, 1.3};
    for (int cell = 0; cell < length_; ++cell) belt.points.push_back(place_of(cell));
    Path shadow{{}, palette::shadow.faded(0.18), 1.36};
    for (const Point point : belt.points) shadow.points.push_back(point + Point{0, 0.1});
    items.push_back({.look = shadow});
    items.push_back({.look = belt});
    items.push_back({.look = Path{belt.points, rubber, 1.16}});
    for (int cell = 1; cell < length_; ++cell) {
        const Point way = place_of(cell) - place_of(cell - 1);
        items.push_back({.box = Rect::around(place_of(cell) - way * 0.5, 0.24),
                         .look = Sprite{"assembly_line/art/chevron.svg"},
                         .rotation = bearing(way)});
    }
    items.push_back(
        {Rect::around(hopper - Point{0, 0.5}, 1.44, 2.4), Sprite{"assembly_line/art/hopper.svg"}});
    items.push_back({Rect::around(place_of(length_), 1.1), Sprite{"assembly_line/art/bin.svg"}});
}

Scene Floor::scene_of(const Line& line, int legs) const {
    const Rect slab{0, 0, width, desk_ + 1.5};
    Scene scene = slab_scene(slab, ground, width);
    scene.natural_scale = 62;
    add_floor_tiles(scene.backdrop, slab);
    scene.backdrop.push_back({shelf, Box{desk, 0.22}});
    scene.backdrop.push_back({{0.3, desk_ - 1.2, width - 0.6, 2.4}, Box{desk, 0.22}});
    add_belt(scene.backdrop);
    add_stock(scene.items, line);
    for (int cell = 0; cell < length_; ++cell) {
        scene.items.push_back(
            {.box = Rect::around(place_of(cell), 1),
             .look = Sprite{"assembly_line/art/plate.svg", plates[line.owners[cell]]},
             .id = item_id(plate, cell),
             .flips = true,
             .delay = 0.5 * cell / length_});
    }
    for (const Seat seat : {0, 1}) {
        scene.backdrop.push_back({tray(seat), Box{plates[seat], 0.24}});
        scene.items.push_back(
            {Rect::around(tray(seat).centre() - Point{0, 0.95}, 2.5, 0.5),
             Label{say("{0}: {1}", colour_name(seat), line.scores[seat]), lettering, 0.36, true}});
        scene.seats.push_back({.piece = {"assembly_line/art/plate.svg", plates[seat]},
                               .role = colour_name(seat),
                               .detail = say("{0} on the line", line.at_stake(seat)),
                               .score = verbatim(line.scores[seat])});
    }
    scene.facts = {{say("Leg"), say("{0} of {1}", line.leg, legs)},
                   {say("Products to come"), verbatim(line.waiting_count())}};
    return scene;
}

void add_product(Items& items, const Product& product, Point place) {
    items.push_back({.box = Rect::around(place, 0.82),
                     .look = product_sprite(product.points),
                     .id = item_id(goods, product.serial),
                     .entrance = Entrance::pop});
    items.push_back({.box = Rect::around(place + Point{0, 0.09}, 0.5),
                     .look = Label{verbatim(product.points), rgb(0xffffff), 0.38, true},
                     .id = item_id(tag, product.serial)});
}

void add_pick(Items& items, Rect tray, Seat seat, std::optional<Pick> pick) {
    items.push_back(
        {.box = tray,
         .look = Label{pick ? verbatim(*pick) : verbatim("?"), plates[opponent(seat)], 0.74, true},
         .id = item_id(shown_pick, seat),
         .entrance = Entrance::pop});
}

Message colour_name(Seat seat) {
    return seat == 0 ? say("White") : say("Black");
}

}  // namespace parlour::assembly_line
