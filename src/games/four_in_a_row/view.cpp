#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_pieces.h"
#include "games/common/drawing/view_places.h"
#include "games/common/lines/view_lines.h"
#include "games/four_in_a_row/rules.h"
#include "games/four_in_a_row/view_rack.h"
#include "scene/game_view.h"

namespace parlour::four_in_a_row {
namespace {

using namespace scene;

enum Kind { last_mark = 1 };

/// The marks on the last disc wait until it has all but landed.
constexpr Highlight on_landing{rgb(0xffffff), 0.85};
/// With more columns, typing 12 would drop a disc in column 1.
constexpr int most_digit_columns = 10;

std::vector<SeatCard> seat_cards() {
    return {{.piece = {"four_in_a_row/art/cross-disc.svg"}, .role = say("X")},
            {.piece = {"four_in_a_row/art/nought-disc.svg"}, .role = say("O")}};
}

void add_discs(Scene& scene, const MarkBoard& board, const Preferences& preferences) {
    add_marks(scene, board, Entrance::slide);
    for (Item& disc : scene.items) disc.entry = {0, above_column(0).y - disc.box.y};

    const auto last = board.last_move();
    if (!last) return;
    add_rack_front(scene.items, board.size(), *last);
    add_winning_line(scene.items, board.winning_line(), preferences, on_landing);
    if (!board.winning_line().empty()) return;
    Item& mark = scene.items.emplace_back(ring(cell_centre(*last), 0.94, on_landing.colour, 0.06));
    mark.id = item_id(last_mark, board.size().index(*last));
    mark.delay = on_landing.delay;
}

/// The disc in the hand, its way down, and where it would land.
Items drop_preview(Cell landing, Sprite disc) {
    const Rect way{1.0 * landing.x, 0, 1, landing.y + 1.0};
    return {{way.inset(0.02), Box{rgb(0xffffff).faded(0.16), 0.48}},
            ghost(cell_box(landing), disc),
            {above_column(landing.x), disc}};
}

Message describe(const Scene& scene, const Position& position, Column column) {
    const std::string name = Position::notation(column);
    const int room = position.room_in(column);
    const Message label =
        room == 0 ? say("column {0}, full", name) : say("column {0}, room for {1}", name, room);
    std::string discs;
    for (int row = position.board().size().height - 1; row >= 0; --row) {
        const Mark mark = position.board().marks()[{column, row}];
        if (mark == Mark::none) continue;
        discs += (discs.empty() ? "" : ", ") + english(scene.seats[seat_of(mark)].role);
    }
    return discs.empty() ? label : say("{0}; from the bottom: {1}", label, discs);
}

Target column_target(const Scene& scene, const Observation& seen, Column column) {
    const auto& position = seen.as<Position>();
    const std::string name = Position::notation(column);
    const int room = position.room_in(column);
    Target target{.box = column_box(position.board().size(), column),
                  .label = describe(scene, position, column),
                  .primary = play(name),
                  .secondary = play(name)};
    if (room > 0 && seen.viewer_to_move()) {
        target.preview = drop_preview(position.landing(column), scene.seats[*seen.viewer].piece);
    }
    return target;
}

std::vector<KeyBinding> keys(int width) {
    std::vector<KeyBinding> bindings{{.key = Key::down, .presses_secondary = true}};
    if (width > most_digit_columns) return bindings;
    for (Column column = 0; column < width; ++column) {
        const std::string name = Position::notation(column);
        bindings.push_back({.character = name.back(), .intent = play(name)});
    }
    return bindings;
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    const Size size = position.board().size();
    Scene scene = rack_scene(size, context.preferences.labels);
    scene.seats = seat_cards();
    add_discs(scene, position.board(), context.preferences);
    for (Column column = 0; column < size.width; ++column) {
        scene.targets.push_back(column_target(scene, seen, column));
    }
    scene.keys = keys(size.width);
    if (seen.viewer_to_move()) {
        scene.prompt = position.vertical() ? say("Drop a disc, and get four in a row")
                                           : say("Drop a disc, and get four across or diagonally");
    }
    return scene;
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return cell_places(seen.as<Position>().board().size());
}

}  // namespace

GameView view() {
    return {.draw = draw, .places = places, .poster = {.moves = "4 4 3 5 5 3 4 2 5 5 3 6 6 4 2"}};
}

}  // namespace parlour::four_in_a_row
