#include <algorithm>

#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_grid.h"
#include "games/common/drawing/view_places.h"
#include "games/common/lines/view_lines.h"
#include "games/tricky_five/rules.h"
#include "scene/game_view.h"

namespace parlour::tricky_five {
namespace {

using namespace scene;

enum Kind { last_mark = 1, crumbs, costly_line, eraser };

// Pen in an exercise book by day, and chalk on a framed slate by night.
constexpr Colour cover = rgb(0x3d6299, 0x6b4a2e);
constexpr Colour on_cover = rgb(0xf3f6fc, 0xf3e3c8);
constexpr Colour sheet = rgb(0xfffcf2, 0x26363a);
constexpr Colour on_sheet = rgb(0x56657a, 0xa9bfc0);
constexpr Colour ruling = rgb(0xa9c4de, 0x4f676b);
constexpr Colour cross_ink = rgb(0x1f4a9c, 0x9edcff);
constexpr Colour nought_ink = rgb(0xd2432f, 0xffb199);
constexpr Colour highlighter = rgb(0xf0b400, 0xffe38a);
constexpr Colour winning_ink = rgb(0x12875a, 0xffd966);
constexpr Colour warning = rgb(0xb3322a);

constexpr std::string_view eraser_art = "tricky_five/art/eraser.svg";
/// What is left to see of an erased mark, until its seat moves again.
constexpr double trace = 0.16;

SeatCard seat_card(const MarkBoard& board, Seat seat) {
    const int marks = static_cast<int>(board.cells_with(mark_of(seat)).size());
    return {.piece = seat == 0 ? Sprite{"tricky_five/art/cross.svg", cross_ink}
                               : Sprite{"tricky_five/art/nought.svg", nought_ink},
            .role = seat == 0 ? say("X") : say("O"),
            .detail = say_count(marks, "{0} mark", "{0} marks")};
}

Scene ruled_sheet(const MarkBoard& board, const Preferences& preferences) {
    const double side = board.size().width;
    Scene scene = board_scene(board.size(), {cover, on_cover, preferences.labels});
    scene.natural_scale = std::clamp(600 / side, 26.0, 80.0);
    scene.backdrop.push_back({{0, 0, side, side}, Box{sheet, 0.008 * side}});
    add_cell_borders(scene.backdrop, board.size().width, ruling, 0.0015 * side);
    scene.seats = {seat_card(board, 0), seat_card(board, 1)};
    return scene;
}

Item warning_band(const std::vector<Cell>& cells) {
    return {.look = Path{{cell_centre(cells.front()), cell_centre(cells.back())},
                         palette::danger.faded(0.18),
                         0.8}};
}

/// Shows, on a target that would make three or four, the line and what it would cost.
void add_warning(Target& target, const MarkBoard& board, Seat seat, Cell cell) {
    const Run run = longest_run(board.marks(), cell, mark_of(seat));
    const int cost = erasures_for(run.length);
    if (cost == 0) return;
    target.label = say_count(cost, "{1}, costs {0} mark", "{1}, costs {0} marks", target.label);
    // It keeps its size on a large board, and stays off the window's edge.
    const double side = std::max(0.5, board.size().width * 0.03);
    const Point corner{cell.x + 1 < board.size().width ? 0.4 : -0.4, cell.y > 0 ? -0.4 : 0.4};
    const Rect badge = Rect::around(cell_centre(cell) + corner, side);
    target.preview.insert(target.preview.begin(), warning_band(run.cells(board.size())));
    target.preview.push_back({badge, Box{warning, side / 2, rgb(0xffffff), side * 0.06}});
    target.preview.push_back({badge, Label{say("−{0}", cost), rgb(0xffffff), side * 0.52, true}});
}

void add_erased(Scene& scene, const Sight& sight, Seat seat, double opacity) {
    const Size size = sight.board.size();
    for (const Cell cell : sight.penalties[seat].erased) {
        // The other seat may have taken the cell since, and even lost it again.
        const Item mark = mark_item(scene, size, cell, seat, Entrance::pop);
        if (std::ranges::count(scene.items, mark.id, &Item::id) > 0) continue;
        scene.items.push_back(mark);
        scene.items.back().opacity = opacity;
        scene.items.push_back({.box = mark.box,
                               .look = Sprite{"tricky_five/art/crumbs.svg", on_sheet},
                               .id = item_id(crumbs, size.index(cell)),
                               .opacity = 1 - opacity});
    }
}

/// The seat that made the last move. There must have been one.
Seat last_mover(const Sight& sight) {
    const SeatSet next = sight.board.to_move();
    if (!next.empty()) return opponent(next.first());
    return seat_of(sight.board.marks()[*sight.board.last_move()]);
}

/// `left` is how much is left of the marks that the last move erased.
Scene sheet_with_marks(const Sight& sight, const Preferences& preferences, double left) {
    const MarkBoard& board = sight.board;
    Scene scene = ruled_sheet(board, preferences);
    const auto last = board.last_move();
    if (last && board.winning_line().empty()) {
        scene.items.push_back({cell_box(*last).inset(0.05),
                               Box{highlighter.faded(0.24), 0.12, highlighter, 0.04},
                               item_id(last_mark, board.size().index(*last))});
    }
    add_marks(scene, board, Entrance::pop);
    if (last) {
        add_erased(scene, sight, last_mover(sight), left);
        add_erased(scene, sight, opponent(last_mover(sight)), trace);
    }
    add_winning_line(scene.items, board.winning_line(), preferences,
                     {.colour = winning_ink, .square = true});
    return scene;
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& sight = seen.as<Sight>();
    const MarkBoard& board = sight.board;
    Scene scene = sheet_with_marks(sight, context.preferences, trace);
    add_cell_targets(scene, seen, board, cell_name);
    if (!seen.viewer_to_move()) return scene;
    for (const Cell cell : board.cells_with(Mark::none)) {
        add_warning(scene.targets[board.size().index(cell)], board, *seen.viewer, cell);
    }
    scene.prompt = say("Get five in a row. A three costs you a mark, and a four two");
    return scene;
}

/// The line that is to blame lights up, and an eraser rubs each lost mark away.
std::vector<Frame> animate(const Observation& before, const Observation& after,
                           const Context& context) {
    struct Stroke {
        Duration time;
        double left;
        std::optional<double> eraser_shift;
    };
    constexpr std::array<Stroke, 4> strokes{{{Duration(200), 1, std::nullopt},
                                             {Duration(180), 1, 0.22},
                                             {Duration(130), 0.6, -0.22},
                                             {Duration(130), 0.3, 0.22}}};
    const auto& sight = after.as<Sight>();
    if (!sight.board.last_move() || sight == before.as<Sight>()) return {};
    const Penalty& penalty = sight.penalties[last_mover(sight)];
    if (penalty.erased.empty()) return {};

    const double side = std::max(1.2, sight.board.size().width * 0.07);
    std::vector<Frame> frames;
    for (const auto& [time, left, eraser_shift] : strokes) {
        Scene scene = sheet_with_marks(sight, context.preferences, left);
        scene.items.insert(scene.items.begin(), warning_band(penalty.line))->id =
            item_id(costly_line);
        for (int index = 0; eraser_shift && index < std::ssize(penalty.erased); ++index) {
            // The art's rubbing end is low on the left.
            const Point end = cell_centre(penalty.erased[index]) + Point{*eraser_shift, 0};
            scene.items.push_back({Rect::around(end + Point{0.2, -0.24} * side, side),
                                   Sprite{eraser_art}, item_id(eraser, index), Entrance::drop});
        }
        frames.push_back({std::move(scene), time});
    }
    frames.front().sound = Sound::place;
    frames.at(2).sound = Sound::slide;
    return frames;
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return cell_places(seen.as<Sight>().board.size());
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = animate,
            .places = places,
            .poster = {.settings = "size=7",
                       .moves = "d4 c3 e4 d3 b4 c4 e3 c6 e6 e5 f2 d6 b2 f4 c2 b5 c5"}};
}

}  // namespace parlour::tricky_five
