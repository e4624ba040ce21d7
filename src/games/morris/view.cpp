#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_pieces.h"
#include "games/common/lines/view_lines.h"
#include "games/morris/rules.h"
#include "games/morris/view_input.h"
#include "games/morris/view_layout.h"
#include "scene/game_view.h"

namespace parlour::morris {
namespace {

using scene::Item;
using scene::item_id;
using scene::Items;
using scene::Scene;
namespace palette = scene::palette;

enum Kind { man = 1, in_hand, prize, last_mark, origin, gap, mill, halo, choice, victim };

constexpr scene::Colour danger = scene::rgb(0xc9301f);
constexpr scene::Colour danger_wash = scene::rgb(0xffe9df);

/// For a seat's man on a point, or in a slot of a tray.
scene::ItemId man_id(Kind kind, Seat seat, int place) {
    return item_id(kind, seat * point_count + place);
}

void add_mark(Items& items, Item item, Kind kind, int index) {
    items.push_back(with_id(std::move(item), kind, index));
}

scene::SeatCard seat_card(const Board& board, Seat seat, const scene::Preferences& preferences) {
    scene::SeatCard card = piece_card(opponent(seat), preferences);  // Here White starts.
    card.score = verbatim(board.men_left(seat));
    if (board.in_hand(seat) > 0) {
        card.detail = say_count(board.in_hand(seat), "{0} in hand", "{0} in hand");
    } else if (board.flies(seat)) {
        card.detail = say("Flying");
    }
    return card;
}

/// The mills that the last move closed stay lit until the next move.
void add_closed_mills(Items& items, const Position& position) {
    const auto last = position.last_move();
    if (!last) return;
    const Board& board = position.board();
    const Points men = board.men(board.men(0).contains(last->point) ? 0 : 1);
    Points lit;
    for (const Line& line : lines) {
        if (!line.points.contains(last->point) || !men.contains(line.points)) continue;
        add_mark(items,
                 scene::line(centre_of(line.first), centre_of(line.last), scene::Highlight{}.colour,
                             0.14),
                 mill, line.first * point_count + line.last);
        lit |= line.points;
    }
    for (const Point point : lit) {
        add_mark(items, disc(centre_of(point), 0.96, scene::Highlight{}.colour), halo, point);
    }
}

/// Where the last move came from, and the gap that its mill left.
void add_traces(Items& items, const Position& position) {
    if (const auto last = position.last_move(); last && last->kind == Move::Kind::shift) {
        add_mark(items, ring(centre_of(last->from), 0.46, palette::last_move, 0.07), origin,
                 last->from);
    }
    if (const auto removed = position.last_removal()) {
        add_mark(items, {man_box(*removed).scaled(0.4), scene::Sprite{"morris/art/strike.svg"}},
                 gap, *removed);
    }
}

void add_choices(Items& items, const Input& input) {
    if (const auto selected = input.selected()) {
        add_mark(items, disc(centre_of(*selected), 1, choice_colour), choice, *selected);
    }
    for (const Point point : input.destinations()) {
        add_mark(items,
                 {.box = man_box(point).scaled(0.56),
                  .look = scene::Box{choice_colour, 0.24, scene::rgb(0xffffff).faded(0.85), 0.05},
                  .entrance = scene::Entrance::pop},
                 choice, point_count + point);
    }
    for (const Point point : input.victims()) {
        add_mark(items,
                 {scene::Rect::around(centre_of(point), 0.98),
                  scene::Box{danger_wash, 0.49, danger, 0.07}},
                 victim, point);
    }
}

void add_tray(Scene& scene, const Position& position, Seat seat) {
    const Board& board = position.board();
    for (int index = 0; index < board.in_hand(seat); ++index) {
        scene.items.push_back(
            {hand_box(seat, index), scene.seats[seat].piece, man_id(in_hand, seat, index)});
    }
    const Seat other = opponent(seat);
    const int taken = men_per_seat - board.men_left(other);
    for (int index = 0; index < taken; ++index) {
        Item item{prize_box(seat, index), scene.seats[other].piece, man_id(prize, other, index)};
        if (const auto removed = position.last_removal(); removed && index == taken - 1) {
            item.came_from = man_id(man, other, *removed);
        }
        scene.items.push_back(std::move(item));
    }
}

void add_men(Scene& scene, const Position& position, Seat seat) {
    const Board& board = position.board();
    const auto last = position.last_move();
    for (const Point point : board.men(seat)) {
        Item item{man_box(point), scene.seats[seat].piece, man_id(man, seat, point)};
        if (last && last->point == point) {
            item.came_from = last->kind == Move::Kind::shift
                                 ? man_id(man, seat, last->from)
                                 : man_id(in_hand, seat, board.in_hand(seat));
        }
        scene.items.push_back(std::move(item));
    }
}

/// Shown only once a draw is near enough to plan for.
void add_draw_warning(Scene& scene, const Position& position) {
    const int idle_moves = static_cast<int>(position.trail().size()) - 1;
    if (idle_moves < most_idle_moves / 2) return;
    scene.facts.push_back({say("Moves until a draw"), verbatim(most_idle_moves - idle_moves)});
}

Scene draw(const Observation& seen, const scene::Context& context) {
    const auto& position = seen.as<Position>();
    const Input input(seen, context.draft);
    Scene scene = empty_board(context.preferences);
    for (const Seat seat : {0, 1}) {
        scene.seats.push_back(seat_card(position.board(), seat, context.preferences));
    }

    add_closed_mills(scene.items, position);
    add_traces(scene.items, position);
    add_choices(scene.items, input);
    for (const Seat seat : {0, 1}) add_men(scene, position, seat);
    for (const Seat seat : {0, 1}) add_tray(scene, position, seat);
    if (const auto last = position.last_move()) {
        scene.items.push_back(
            scene::last_move_mark(man_box(last->point), item_id(last_mark, last->point)));
    }

    for (const Point point : all_points) scene.targets.push_back(input.target(point, scene.seats));
    if (input.selected())
        scene.keys.push_back({.key = scene::Key::escape, .intent = scene::draft("")});
    scene.prompt = input.prompt();
    add_draw_warning(scene, position);
    return scene;
}

std::vector<scene::Place> places(const Observation& /*seen*/, const scene::Context& /*context*/) {
    std::vector<scene::Place> all;
    for (const Point point : all_points) {
        all.push_back({point_name(point), scene::cell_box(point_cells[point])});
    }
    return all;
}

}  // namespace

scene::GameView view() {
    return {.draw = draw,
            .hear = scene::hear_scoring<scene::Sound::capture>,
            .places = places,
            .poster = {.moves = "d2 f4 d6 b4 g7 d7 a1 e3 b6 c5 f6 xc5"}};
}

}  // namespace parlour::morris
