#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_places.h"
#include "games/common/lines/view_lines.h"
#include "games/quixo/view_input.h"
#include "games/quixo/view_tray.h"
#include "scene/game_view.h"

namespace parlour::quixo {
namespace {

using namespace scene;

enum Kind { cube = 1, hand_halo, way_disc, way_arrow, last_arrow, last_outline };

// Together they take no longer than a computer seems to think, so that moves never queue up.
constexpr Duration lift_time{110};
constexpr Duration carry_time{150};
constexpr Duration push_time{190};

/// A cube that is out of its place.
struct Hand {
    Cell taken;
    Rect box;
    Sprite face;
};

Rect lifted_box(Cell cell) {
    return cell_box(cell).scaled(0.86).moved({0, -0.04});
}

int entrance_number(const Push& push) {
    return (push.to.y - push.step.y + 1) * (largest_side + 2) + push.to.x - push.step.x + 1;
}

void add_cubes(Items& items, const Position& position, const std::optional<Hand>& hand) {
    const Board& board = position.board();
    const auto add = [&](Cell cell, Rect box, Sprite face) {
        items.push_back({.box = box,
                         .look = face,
                         .id = item_id(cube, position.cube_number(cell)),
                         .flips = true});
    };
    for (const Cell cell : board.tray().size()) {
        if (hand && cell == hand->taken) continue;
        add(cell, cell_box(cell), cube_face(board, board.owner(cell)));
    }
    if (!hand) return;
    items.push_back({hand->box.inset(-0.05), Box{brass, 0.17},
                     item_id(hand_halo, position.cube_number(hand->taken))});
    add(hand->taken, hand->box, hand->face);
}

void add_seat_badges(Items& items, const Board& board, SeatSet to_move) {
    for (Seat seat = 0; seat < board.seat_count(); ++seat) {
        const Rect box = seat_badge_box(board, seat);
        const bool lit = to_move.contains(seat);
        items.push_back({box, Box{lit ? palette::accent : palette::card, box.width / 2,
                                  lit ? palette::card : palette::outline, 0.025}});
        items.push_back(
            {box, Label{verbatim(seat + 1), lit ? palette::on_accent : palette::ink, 0.24, true}});
    }
}

/// The tray and its cubes, with nothing to press.
Scene still_life(const Observation& seen, const Context& context, const std::optional<Hand>& hand) {
    const auto& position = seen.as<Position>();
    Scene scene = empty_tray(position.board(), context.preferences);
    if (position.board().has_partners()) {
        add_seat_badges(scene.items, position.board(), seen.to_move);
    }
    add_cubes(scene.items, position, hand);
    return scene;
}

void add_last_move(Items& items, const Move& move) {
    const Push push(move.from, move.to);
    const Point beside = cell_centre(push.to) - to_point(push.step) * 0.7;
    const int number = entrance_number(push);
    items.push_back(with_id({cell_box(push.to), Box{{}, 0.16, palette::last_move, 0.05}},
                            last_outline, number));
    items.push_back(
        with_id(arrow(Rect::around(beside, 0.28), push, rgb(0xff8560)), last_arrow, number));
}

void add_ways(Items& items, const Input& input) {
    for (const Push& push : input.ways()) {
        if (push.to == input.draft().end) continue;
        const Rect box = entrance_box(push).scaled(0.76);
        for (Item item :
             {with_id(disc(box.centre(), box.width, brass), way_disc, entrance_number(push)),
              with_id(arrow(box.scaled(0.8), push, on_brass), way_arrow, entrance_number(push))}) {
            item.entrance = Entrance::pop;
            items.push_back(std::move(item));
        }
    }
}

void add_dot_buttons(Items& items, const Board& board, const Draft& draft) {
    for (const bool to_partner : {false, true}) {
        const Rect box = dot_button_box(board, to_partner);
        const bool chosen = to_partner == draft.dot_to_partner;
        const Rect icon = Rect{box.x, box.y, box.height, box.height}.inset(0.07).moved({0.04, 0});
        const Seat owner = to_partner ? partner_of(board.mover()) : board.mover();
        items.push_back({box, Box{chosen ? palette::accent : palette::card, 0.12,
                                  chosen ? palette::accent : palette::outline, 0.02}});
        items.push_back({icon, cube_face(board, owner)});
        items.push_back(
            {{icon.right() + 0.08, box.y, box.right() - icon.right() - 0.16, box.height},
             Label{dot_choice_name(to_partner), chosen ? palette::on_accent : palette::ink, 0.21,
                   chosen}});
    }
}

std::optional<Hand> hand_of(const Input& input) {
    const auto [taken, end, dot_to_partner] = input.draft();
    if (!taken) return std::nullopt;
    return Hand{*taken, end ? entrance_box({*taken, *end}) : lifted_box(*taken), input.new_face()};
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    const Board& board = position.board();
    const Input input(seen, context.draft);
    Scene scene = still_life(seen, context, hand_of(input));
    const std::vector<Cell> line = position.winning_line();
    if (const auto last = position.last_move(); last && line.empty() && !input.draft().taken) {
        add_last_move(scene.items, *last);
    }
    add_winning_line(scene.items, line, context.preferences, {.square = true});
    add_ways(scene.items, input);
    if (board.has_partners() && seen.viewer_to_move()) {
        add_dot_buttons(scene.items, board, input.draft());
    }

    scene.targets = input.targets(scene.seats);
    scene.keys = input.keys();
    scene.prompt = input.prompt();
    if (position.after_pass() && !input.draft().taken) {
        const Seat passed = (board.mover() + board.seat_count() - 1) % board.seat_count();
        scene.prompt = say("Seat {0} has no cube to take, and passes", passed + 1);
    }
    return scene;
}

/// The cube is lifted, carried round to its end, and pushed in, so that the row slides.
std::vector<Frame> animate(const Observation& before, const Observation& after,
                           const Context& context) {
    const auto& position = after.as<Position>();
    const Board& board = position.board();
    const auto move = position.last_move();
    // A resignation or a draw changes nothing on the board.
    if (!move || position.after_pass() || board == before.as<Position>().board()) return {};

    std::vector<Frame> frames;
    Hand hand{move->from, lifted_box(move->from), cube_face(board, board.owner(move->to))};
    // The one who moved has lifted it already.
    if (!before.viewer_to_move()) frames.push_back({still_life(before, context, hand), lift_time});
    hand.box = entrance_box({move->from, move->to});
    frames.push_back({still_life(before, context, hand), carry_time});
    frames.push_back({still_life(after, context, std::nullopt), push_time, Sound::slide});
    return frames;
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return cell_places(seen.as<Position>().board().tray().size());
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = animate,
            .places = places,
            .poster = {.moves = "c1-c5 a3-e3 c1-c5 a3-e3 c1-c5 b5-b1 e4-a4 b5-b1 e4-a4 d1-d5 "
                                "a2-e2 d1-d5 a1-e1 a2-e2"}};
}

}  // namespace parlour::quixo
