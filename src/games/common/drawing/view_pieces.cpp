#include "games/common/drawing/view_pieces.h"

#include <array>

namespace parlour::scene {
namespace {

struct Paint {
    Colour colour;
    Message name;
};

/// In each pair the first is much the darker, so that the sides differ without colour too.
std::array<Paint, 2> paints(PieceColours colours) {
    switch (colours) {
        case PieceColours::red_and_yellow:
            return {{{rgb(0xa31d18), say("Red")}, {rgb(0xffdc4a), say("Yellow")}}};
        case PieceColours::blue_and_orange:
            return {{{rgb(0x193f8f), say("Blue")}, {rgb(0xff9a3c), say("Orange")}}};
        case PieceColours::black_and_white: break;
    }
    return {{{rgb(0x26282e), say("Black")}, {rgb(0xfbf9f4), say("White")}}};
}

std::string_view art(int side, const Preferences& preferences) {
    switch (preferences.shape) {
        case PieceShape::marks: return side == 0 ? "common/art/cross.svg" : "common/art/nought.svg";
        case PieceShape::tiles: return side == 0 ? "common/art/tile.svg" : "common/art/diamond.svg";
        case PieceShape::stones: break;
    }
    if (preferences.colours == PieceColours::black_and_white) {
        return side == 0 ? "common/art/slate.svg" : "common/art/shell.svg";
    }
    return side == 0 ? "common/art/stone.svg" : "common/art/ringed-stone.svg";
}

}  // namespace

Sprite piece(int side, const Preferences& preferences) {
    return {art(side, preferences), paints(preferences.colours)[side].colour};
}

SeatCard piece_card(int side, const Preferences& preferences) {
    return {.piece = piece(side, preferences), .role = paints(preferences.colours)[side].name};
}

Item ghost(Rect box, Sprite sprite) {
    return {.box = box, .look = sprite, .opacity = 0.5};
}

Item last_move_mark(Rect piece_box, ItemId id) {
    const Rect box = piece_box.scaled(0.36);
    return {.box = box,
            .look = Box{palette::last_move, box.width / 2, rgb(0xffffff), box.width * 0.11},
            .id = id,
            .entrance = Entrance::pop};
}

}  // namespace parlour::scene
