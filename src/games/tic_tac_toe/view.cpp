#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_pieces.h"
#include "games/common/drawing/view_places.h"
#include "games/common/lines/view_lines.h"
#include "games/tic_tac_toe/rules.h"

namespace parlour::tic_tac_toe {
namespace {

using namespace scene;

Scene draw(const Observation& seen, const Context& context) {
    const MarkBoard& board = seen.as<Position>().board();
    Preferences preferences = context.preferences;
    preferences.shape = PieceShape::marks;

    Scene scene = board_scene(board_size, {palette::wood, palette::on_wood, preferences.labels});
    scene.natural_scale = 150;
    for (const double at : {1.0, 2.0}) {
        scene.backdrop.push_back(line({at, 0}, {at, side}, palette::on_wood, 0.03));
        scene.backdrop.push_back(line({0, at}, {side, at}, palette::on_wood, 0.03));
    }
    scene.seats = {piece_card(0, preferences), piece_card(1, preferences)};
    add_marks(scene, board, Entrance::pop);
    add_cell_targets(scene, seen, board, cell_name);
    add_winning_line(scene.items, board.winning_line(), preferences, {.square = true});
    if (seen.viewer_to_move()) scene.prompt = say("Mark a cell, and get three in a row");
    return scene;
}

std::vector<Place> places(const Observation& /*seen*/, const Context& /*context*/) {
    return cell_places(board_size);
}

}  // namespace

GameView view() {
    return {.draw = draw, .places = places, .poster = {.moves = "b2 a1 c1 a3 a2"}};
}

}  // namespace parlour::tic_tac_toe
