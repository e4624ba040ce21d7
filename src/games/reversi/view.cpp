#include <algorithm>

#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_pieces.h"
#include "games/common/drawing/view_places.h"
#include "games/reversi/rules.h"
#include "games/reversi/view_felt.h"
#include "scene/game_view.h"

namespace parlour::reversi {
namespace {

using namespace scene;

enum Kind { placed = 1, last_mark, offer, notice };

/// The share of a move's animation that passes before its nearest and its furthest disc turn.
constexpr double first_flip_delay = 0.15;
constexpr double last_flip_delay = 0.5;
constexpr Duration move_time{340};
constexpr Duration notice_fade_time{150};
constexpr Duration notice_time{900};

int distance(Cell one, Cell other) {
    return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

ItemId id_at(Kind kind, const Board& board, Cell cell) {
    return item_id(kind, board.size().index(cell));
}

/// Marks take more of a cell where cells are small.
Rect mark_box(const Board& board, Cell cell) {
    return cell_box(cell).scaled(0.65 + 0.025 * board.side());
}

/// A small mark in the mover's colour, on a cell where they may play.
Item offer_mark(const Board& board, Cell cell, Colour colour) {
    const Rect box = mark_box(board, cell).scaled(0.29);
    return {
        .box = box,
        .look = Box{colour.faded(0.6), box.width / 2, rgb(0xffffff).faded(0.5), 0.1 * box.width},
        .id = id_at(offer, board, cell)};
}

/// The new disc, and a spot of its colour on each that it would turn.
Items preview(const Board& board, Cell cell, const Sprite& piece) {
    Items items{ghost(cell_box(cell), piece)};
    for (const Cell flip : board.flips(cell)) items.push_back({cell_box(flip).scaled(0.42), piece});
    return items;
}

void add_cell(Scene& scene, const Board& board, Cell cell, bool viewer_moves) {
    const std::string name = cell_name(cell);
    Target target{cell_box(cell), say("{0}, empty", name), play(name)};
    if (const Mark mark = board.at(cell); mark != Mark::none) {
        const SeatCard& owner = scene.seats[seat_of(mark)];
        scene.items.push_back({.box = target.box,
                               .look = owner.piece,
                               .id = id_at(placed, board, cell),
                               .entrance = Entrance::drop,
                               .flips = true});
        target.label = say("{0}, {1}", name, owner.role);
    } else if (viewer_moves && holds(board.moves(), cell)) {
        const Sprite& piece = scene.seats[board.mover()].piece;
        scene.items.push_back(offer_mark(board, cell, piece.tint));
        target.preview = preview(board, cell, piece);
        target.label = say_count(static_cast<int>(board.flips(cell).size()), "{1}, turns {0} disc",
                                 "{1}, turns {0} discs", name);
    }
    scene.targets.push_back(std::move(target));
}

Message pass_notice(const Scene& scene, const Board& board) {
    return say("{0} has no move, and passes", scene.seats[opponent(board.mover())].role);
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    const Board& board = position.board();
    Scene scene = empty_board(board.side(), context.preferences);
    for (const Seat seat : {0, 1}) scene.seats[seat].score = verbatim(board.disc_count(seat));
    for (const Cell cell : board.size()) add_cell(scene, board, cell, seen.viewer_to_move());
    if (const auto last = position.last_disc()) {
        scene.items.push_back(
            last_move_mark(mark_box(board, *last), id_at(last_mark, board, *last)));
    }
    scene.facts = {{say("Empty cells"), verbatim(board.empty_count())}};

    if (position.after_pass()) {
        scene.seats[opponent(board.mover())].detail = say("Passed");
        scene.prompt = pass_notice(scene, board);
    } else if (seen.viewer_to_move() && board.can_place()) {
        scene.prompt = say("Place a disc on a marked cell");
    }
    return scene;
}

/// Makes the discs turn in a wave that spreads from the new one.
void stagger_flips(Scene& scene, const Board& before, Cell cell) {
    const std::vector<Cell> flips = before.flips(cell);
    int furthest = 2;
    for (const Cell flip : flips) furthest = std::max(furthest, distance(cell, flip));
    for (const Cell flip : flips) {
        const auto item = std::ranges::find(scene.items, id_at(placed, before, flip), &Item::id);
        const double share = (distance(cell, flip) - 1.0) / (furthest - 1);
        item->delay = first_flip_delay + share * (last_flip_delay - first_flip_delay);
    }
}

void add_pass_notice(Scene& scene, const Board& board) {
    const double side = board.side();
    const Rect box = Rect::around({side / 2, side / 2}, 0.74 * side, 0.11 * side);
    scene.items.push_back({box, Box{palette::card, box.height / 2, palette::accent, 0.005 * side},
                           item_id(notice, 0)});
    scene.items.push_back({box.scaled(0.88),
                           Label{pass_notice(scene, board), palette::ink, 0.04 * side, true},
                           item_id(notice, 1)});
}

std::vector<Frame> animate(const Observation& before, const Observation& after,
                           const Context& context) {
    const Board& old_board = before.as<Position>().board();
    const auto& position = after.as<Position>();
    // A resignation or a draw changes nothing on the board.
    if (position.board() == old_board) return {};

    Scene scene = draw(after, context);
    if (position.after_pass()) {
        add_pass_notice(scene, position.board());
        return {{scene, notice_fade_time}, {scene, notice_time}};
    }
    const auto cell = position.last_disc();
    if (!cell || !holds(old_board.moves(), *cell)) return {};
    stagger_flips(scene, old_board, *cell);
    scene.prompt = {};
    return {{std::move(scene), move_time}};
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return cell_places(seen.as<Position>().board().size());
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = animate,
            .hear = hear_scoring<Sound::flip>,
            .places = places,
            .poster = {.moves = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 g5 c5 c6 c7 e3 b4 b5 d2"}};
}

}  // namespace parlour::reversi
