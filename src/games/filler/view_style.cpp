#include "games/filler/view_style.h"

namespace parlour::filler {
namespace {

using scene::rgb;

constexpr std::array<scene::Sprite, most_hues> tiles{{
    {"filler/art/disc.svg", rgb(0xee6055, 0xe25b52)},
    {"filler/art/triangle.svg", rgb(0xfbc847, 0xefbd45)},
    {"filler/art/square.svg", rgb(0x5fbf72, 0x57b36a)},
    {"filler/art/diamond.svg", rgb(0x4a9bec, 0x4590de)},
    {"filler/art/star.svg", rgb(0x9f74e4, 0x966dd8)},
    {"filler/art/heart.svg", rgb(0xfbb0cf, 0xefa5c4)},
    {"filler/art/drop.svg", rgb(0x7fe3dc, 0x74d6cf)},
    {"filler/art/moon.svg", rgb(0x9a683d, 0x92633a)},
    {"filler/art/cross.svg", rgb(0xe4e0d2, 0xd6d2c5)},
}};

constexpr PerSeat<std::string_view> emblems{"filler/art/top-left.svg", "filler/art/top-right.svg",
                                            "filler/art/bottom-right.svg",
                                            "filler/art/bottom-left.svg"};

}  // namespace

scene::Colour colour_of(Hue hue) {
    return tile_of(hue).tint;
}

Message name_of(Hue hue) {
    static const std::array<Message, most_hues> names{say("Red"),  say("Yellow"), say("Green"),
                                                      say("Blue"), say("Violet"), say("Pink"),
                                                      say("Aqua"), say("Brown"),  say("Ivory")};
    return names.at(hue - 1);
}

scene::Sprite tile_of(Hue hue) {
    return tiles.at(hue - 1);
}

scene::Sprite emblem_of(Seat seat, int seat_count) {
    return {emblems[seat * max_seats / seat_count], colours::slab};
}

Message corner_name(Seat seat, int seat_count) {
    const PerSeat<Message> names{say("Top left"), say("Top right"), say("Bottom right"),
                                 say("Bottom left")};
    return names[seat * max_seats / seat_count];
}

}  // namespace parlour::filler
