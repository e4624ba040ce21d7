#include "core/text.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_grid.h"
#include "games/common/drawing/view_pieces.h"
#include "games/common/drawing/view_places.h"
#include "games/common/lines/view_lines.h"
#include "games/gomoku/rules.h"
#include "scene/game_view.h"

namespace parlour::gomoku {
namespace {

using namespace scene;

enum Kind { last_mark = 1 };

void add_star_points(Items& backdrop, int size) {
    if (size < 9 || size % 2 == 0) return;
    const int reach = size / 2 - (size < 13 ? 2 : 3);
    const Cell middle{size / 2, size / 2};
    for (const Cell way : {Cell{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        backdrop.push_back(disc(cell_centre(middle + way * reach), 0.2, palette::on_wood));
    }
}

Scene empty_board(const Position& position, const Preferences& preferences) {
    const Size size = position.board().size();
    const TextBoard names = position.text_board();
    BoardStyle style{palette::wood, palette::on_wood, preferences.labels, names.column_labels};
    for (const std::string& row : names.row_labels) style.row_labels.push_back(upper_case(row));

    Scene scene = board_scene(size, style);
    scene.natural_scale = 38;
    scene.backdrop.push_back(
        {slab_of(scene, size), Sprite{"common/art/grain.svg", palette::on_wood}});
    add_ruled_grid(scene.backdrop, size.width, palette::on_wood, position.edges());
    add_star_points(scene.backdrop, size.width);
    scene.seats = {piece_card(0, preferences), piece_card(1, preferences)};
    return scene;
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    const MarkBoard& board = position.board();
    Scene scene = empty_board(position, context.preferences);
    add_marks(scene, board, Entrance::drop);
    // Stones on the crossings all but touch.
    for (Item& stone : scene.items) stone.box = stone.box.scaled(1.06);
    add_cell_targets(scene, seen, board, point_name);
    add_winning_line(scene.items, board.winning_line(), context.preferences,
                     {.square = context.preferences.shape == PieceShape::marks});
    if (const auto last = board.last_move()) {
        scene.items.push_back(
            last_move_mark(cell_box(*last), item_id(last_mark, board.size().index(*last))));
    }
    if (seen.viewer_to_move()) scene.prompt = say("Place a stone, and get five in a row");
    return scene;
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return cell_places(seen.as<Position>().board().size(), point_name);
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .places = places,
            .poster = {.settings = "size=9",
                       .moves = "e5 d5 d4 f6 e4 e6 d6 c7 f4 c4 g4 h4 g3 h2 e3 c6 f2"}};
}

}  // namespace parlour::gomoku
