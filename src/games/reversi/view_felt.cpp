#include "games/reversi/view_felt.h"

#include <algorithm>

#include "core/seat.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_grid.h"
#include "games/common/drawing/view_pieces.h"

namespace parlour::reversi {
namespace {

using namespace scene;

constexpr Colour frame = rgb(0x4d3424, 0x3b2a1f);
constexpr Colour on_frame = rgb(0xeedcbc, 0xd9c7a8);
constexpr Colour felt = rgb(0x2f8f5e, 0x28794f);
constexpr Colour chalk = rgb(0x0d3b25, 0x0a2e1c);

void add_felt(Items& backdrop, int side) {
    const double length = side;
    const Rect cloth{0, 0, length, length};
    backdrop.push_back({cloth.inset(-0.004 * length), Box{chalk, 0.006 * length}});
    backdrop.push_back({cloth, Sprite{"reversi/art/felt.svg", felt}});
    add_cell_borders(backdrop, side, chalk.faded(0.8), 0.018 + 0.001 * length);
    if (side < 6) return;
    // As on a club board, dots mark off the cells near the corners.
    for (const double x : {2.0, length - 2}) {
        for (const double y : {2.0, length - 2}) {
            backdrop.push_back(disc({x, y}, 0.09 + 0.005 * length, chalk));
        }
    }
}

SeatCard seat_card(Seat seat, const Preferences& preferences) {
    SeatCard card = piece_card(seat, preferences);
    if (preferences.shape == PieceShape::stones) {
        card.piece.art = seat == 0 ? "reversi/art/dark-disc.svg" : "reversi/art/light-disc.svg";
    }
    return card;
}

}  // namespace

Scene empty_board(int side, const Preferences& preferences) {
    Scene scene = board_scene({side, side}, {frame, on_frame, preferences.labels});
    scene.natural_scale = std::max(28.0, 560.0 / side);
    add_felt(scene.backdrop, side);
    scene.seats = {seat_card(0, preferences), seat_card(1, preferences)};
    return scene;
}

}  // namespace parlour::reversi
