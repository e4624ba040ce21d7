#include "core/text.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_places.h"
#include "games/filler/rules.h"
#include "games/filler/view_legend.h"
#include "games/filler/view_map.h"
#include "games/filler/view_style.h"
#include "scene/game_view.h"

namespace parlour::filler {
namespace {

using namespace scene;

/// "210 – 190"
Message tally(const Board& board) {
    std::vector<std::string> counts(board.seat_count());
    for (Seat seat = 0; seat < board.seat_count(); ++seat) {
        counts[seat] = std::to_string(board.cells_of(seat));
    }
    return verbatim(join(counts, " – "));
}

/// `earlier` is the first round's end, if `board` is the second round's.
Scene round_scene(const Position& position, const Board& board, const std::optional<Board>& earlier,
                  SeatSet lit) {
    const SeatSet playing = position.playing();
    Scene scene = map_scene(board, {playing, lit, earlier.has_value()});
    Legend(board.size(), position.hue_count()).add_to(scene, board, playing);
    for (Seat seat = 0; seat < board.seat_count(); ++seat) {
        scene.seats.push_back(
            {.piece = emblem_of(seat, board.seat_count()),
             .role = corner_name(seat, board.seat_count()),
             .detail = playing.contains(seat) ? name_of(board.hue_of(seat)) : say("out"),
             .score = verbatim(board.cells_of(seat) + (earlier ? earlier->cells_of(seat) : 0))});
    }
    if (position.round_count() > 1) {
        scene.facts.push_back(
            {say("Round"), say("{0} of {1}", earlier ? 2 : 1, position.round_count())});
    }
    if (earlier) scene.facts.push_back({say("First"), tally(*earlier)});
    scene.facts.push_back({say("Cells left"), verbatim(board.unowned_cells())});
    return scene;
}

/// A colour is chosen by its button, its digit, or any cell that has it.
void add_choices(Scene& scene, const Position& position, std::optional<Seat> chooser) {
    const Board& board = position.board();
    const Legend legend(board.size(), position.hue_count());
    const std::size_t first_cell = scene.targets.size();
    for (const Cell cell : board.size()) {
        const Hue hue = board.hue_at(cell);
        scene.targets.push_back({cell_box(cell), say("{0}, {1}", cell_name(cell), name_of(hue)),
                                 play(Position::notation(hue))});
        if (const auto owner = board.owner(cell)) {
            Message& label = scene.targets.back().label;
            label = say("{0}, {1}", label, scene.seats[*owner].role);
        }
        if (chooser && position.holders(hue).empty()) {
            scene.targets.back().preview = {legend.highlight(hue)};
        }
    }
    for (Hue hue = 1; hue <= position.hue_count(); ++hue) {
        Target button{legend.button(hue), say("{0}, {1}", hue, name_of(hue)),
                      play(Position::notation(hue))};
        scene.keys.push_back({.character = static_cast<char>('0' + hue), .intent = button.primary});
        if (chooser && position.holders(hue).empty()) {
            Board after = board;
            const std::vector<Cell> gains = after.flood(*chooser, hue);
            Path shore = shore_of(after, *chooser);
            shore.fill = colours::shore.faded(0.22);
            button.preview = {legend.highlight(hue), {.look = std::move(shore)}};
            // Only where a player would point: a copy for every cell is too much on a large map.
            for (const Cell cell : gains) {
                scene.targets[first_cell + board.size().index(cell)].preview = button.preview;
            }
        }
        scene.targets.push_back(std::move(button));
    }
}

Message prompt_of(const Position& position) {
    const int moves_left = most_idle_moves - position.idle_moves();
    if (moves_left <= most_idle_moves / 2) {
        return say_count(moves_left, "The round ends if this move takes no cell",
                         "The round ends after {0} more moves that take no cell");
    }
    return say("Choose a colour: click it, or press its digit");
}

Scene draw(const Observation& seen, const Context& /*context*/) {
    const auto& position = seen.as<Position>();
    Scene scene = round_scene(position, position.board(), position.first_round(),
                              seen.outcome ? seen.outcome->winners : seen.to_move);
    for (const Cell cell : position.last_gains()) {
        Item& mark =
            scene.items.emplace_back(disc(cell_centre(cell), 0.24, colours::shore.faded(0.85)));
        mark.id = item_id(gain_kind, position.board().size().index(cell));
        mark.entrance = Entrance::pop;
        mark.delay = 0.6;
    }
    if (seen.outcome) return scene;
    add_choices(scene, position, seen.viewer_to_move() ? seen.viewer : std::nullopt);
    if (seen.viewer_to_move()) scene.prompt = prompt_of(position);
    return scene;
}

Scene with_banner(Scene scene, Size size, const Message& headline, const Message& detail) {
    const double scale = scale_of(size);
    const Point middle{size.width / 2.0, size.height / 2.0};
    const auto row = [&](double down) {
        return Rect::around(middle + Point{0, down * scale}, 0.58 * scale, 0.08 * scale);
    };
    scene.items.push_back({Rect::around(middle, 0.64 * scale, 0.2 * scale),
                           Box{colours::well, 0.03 * scale, palette::gold, 0.004 * scale},
                           item_id(banner_kind, 0)});
    scene.items.push_back({row(-0.034), Label{headline, palette::gold, 0.052 * scale, true},
                           item_id(banner_kind, 1)});
    scene.items.push_back(
        {row(0.04), Label{detail, colours::on_slab, 0.036 * scale}, item_id(banner_kind, 2)});
    scene.prompt = say("{0}: {1}", headline, detail);
    return scene;
}

/// The change-over: the first round's result, its map as it began, and that map turning over.
std::vector<Frame> animate(const Observation& before, const Observation& after,
                           const Context& /*context*/) {
    const auto& position = after.as<Position>();
    if (before.as<Position>().round() >= position.round()) return {};
    const Board& first = *position.first_round();
    const Scene end = round_scene(position, first, std::nullopt, {});
    const Scene result = with_banner(end, first.size(), say("End of round 1"), tally(first));
    Scene start = round_scene(position, Board(first.map(), first.seat_count()), std::nullopt, {});
    start.seats = end.seats;
    start.facts = end.facts;
    const Scene second = round_scene(position, position.board(), first, {});
    const auto announced = [](const Scene& scene, Size size) {
        return with_banner(scene, size, say("Round 2"), say("the corners trade places"));
    };
    return {{end, Duration(250)},
            {result, Duration(200)},
            {result, Duration(1300)},
            {announced(start, first.size()), Duration(450)},
            {announced(second, position.board().size()), Duration(1100)}};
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
            .poster = {.settings = "width=9 height=9", .moves = ""}};
}

}  // namespace parlour::filler
