#include "games/common/goban/view.h"

#include <algorithm>

#include "core/rules.h"
#include "core/text.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_grid.h"
#include "games/common/drawing/view_pieces.h"
#include "games/common/drawing/view_places.h"
#include "games/common/goban/notation.h"

namespace parlour::goban {
namespace {

using namespace scene;

// As shares of the board's side, so that the row looks the same under any board.
constexpr double row_gap = 0.024;
constexpr double row_height = 0.068;

std::vector<Cell> star_points(int side) {
    if (side < 7) return {};
    const int near = side < 13 ? 2 : 3;
    const int far = side - 1 - near;
    const int middle = side / 2;
    std::vector<Cell> stars{{near, near}, {far, near}, {near, far}, {far, far}};
    if (side % 2 == 0 || side < 9) return stars;
    stars.push_back({middle, middle});
    if (side < 17) return stars;
    stars.insert(stars.end(), {{near, middle}, {far, middle}, {middle, near}, {middle, far}});
    return stars;
}

/// Go stones all but touch.
Rect stone_box(Cell point) {
    return cell_box(point).scaled(1.1);
}

SeatCard seat_card(const Board& board, Seat seat, Preferences preferences) {
    preferences.shape = PieceShape::stones;
    SeatCard card = piece_card(seat, preferences);
    card.detail = say_count(board.prisoners(seat), "{0} prisoner", "{0} prisoners");
    return card;
}

}  // namespace

Button pass_button(const Board& board) {
    // P pauses.
    return {say("Pass"), std::string(pass_action), 's', board.passes() > 0};
}

std::vector<Place> places_of(const Board& board) {
    return cell_places(board.size(), [&](Cell point) { return point_name(point, board.size()); });
}

Picture::Picture(const Board& board, const Timber& timber, const Preferences& preferences)
    : board_(board), ink_(timber.ink) {
    const int side = board.size().width;
    const TextBoard names = board.text_board();
    scene_ = board_scene(board.size(), {timber.board, timber.ink, preferences.labels,
                                        names.column_labels, names.row_labels});
    scene_.natural_scale = (460.0 + 12 * side) / side;
    const Rect slab = slab_of(scene_, board.size());
    scene_.backdrop.push_back({slab, Sprite{"common/art/grain.svg", timber.ink}});
    add_ruled_grid(scene_.backdrop, side, timber.ink);
    for (const Cell star : star_points(side)) {
        scene_.backdrop.push_back(disc(cell_centre(star), 0.09 + 0.006 * side, timber.ink));
    }

    row_ = {slab.x, slab.bottom() + row_gap * side, slab.width, row_height * side};
    scene_.bounds.height += (row_gap + row_height) * side;
    scene_.seats = {seat_card(board, black, preferences), seat_card(board, white, preferences)};
    for (const Seat seat : {black, white}) add_tray(seat, timber);
}

Message Picture::describe(Cell point) const {
    const std::string name = point_name(point, board_.size());
    const Mark mark = board_.stones()[point];
    if (mark != Mark::none) return say("{0}, {1}", name, scene_.seats[seat_of(mark)].role);
    return point == board_.ko() ? say("{0}, ko", name) : say("{0}, empty", name);
}

ItemId Picture::stone_id(Cell point, Seat seat) const {
    return item_id(stone_part, 2 * board_.size().index(point) + seat);
}

void Picture::add_tray(Seat captor, const Timber& timber) {
    constexpr int slots = 7;
    const double height = row_.height;
    const double width = 0.28 * row_.width;
    const Rect tray{captor == black ? row_.x : row_.right() - width, row_.y, width, height};
    scene_.backdrop.push_back(
        {tray, Box{timber.tray, height / 2, palette::shadow.faded(0.18), 0.03 * height}});

    const int count = board_.prisoners(captor);
    if (count == 0) {
        const Message name = say("Taken by {0}", scene_.seats[captor].role);
        scene_.items.push_back({tray.inset(0.2 * height), Label{name, ink_, 0.32 * height}});
        return;
    }
    scene_.items.push_back({{tray.right() - 1.15 * height, tray.y, height, height},
                            Label{verbatim(count), ink_, 0.42 * height, true}});
    // The latest prisoners come from the board; beyond the last slot they pile up on it.
    const auto& captured = board_.last_captured();
    const int fresh = captor == board_.mover() ? 0 : static_cast<int>(captured.size());
    const double pitch = (width - 2.1 * height) / (slots - 1);
    for (int index = 0; index < count; ++index) {
        const int arrival = index - (count - fresh);
        if (index >= slots && arrival < 0) continue;
        const Point centre{tray.x + height / 2 + pitch * std::min(index, slots - 1),
                           tray.centre().y};
        Item item{Rect::around(centre, 0.82 * height), stone(opponent(captor)),
                  item_id(prisoner_part, 2 * index + captor)};
        if (arrival >= 0) item.came_from = stone_id(captured[arrival], opponent(captor));
        scene_.items.push_back(std::move(item));
    }
}

void Picture::add_stones(const CellSet& faint) {
    Items stones;
    for (const Cell point : board_.size()) {
        if (board_.stones()[point] == Mark::none) continue;
        const Seat seat = seat_of(board_.stones()[point]);
        stones.push_back({.box = stone_box(point),
                          .look = stone(seat),
                          .id = stone_id(point, seat),
                          .entrance = Entrance::drop,
                          .opacity = faint.contains(point) ? 0.45 : 1});
    }
    // Under the prisoners, which fly over them.
    scene_.items.insert(scene_.items.begin(), stones.begin(), stones.end());
}

void Picture::add_marks() {
    if (const auto last = board_.last_move()) {
        scene_.items.push_back(
            last_move_mark(cell_box(*last), item_id(last_move_part, board_.size().index(*last))));
    }
    if (const auto ko = board_.ko()) {
        scene_.items.push_back({cell_box(*ko).scaled(0.46), Box{{}, 0.05, ink_, 0.05},
                                item_id(ko_part, board_.size().index(*ko)), Entrance::pop});
    }
}

void Picture::add_move_targets(const std::function<bool(Cell)>& invites) {
    for (const Cell point : board_.size()) {
        Target target{cell_box(point), describe(point), play(point_name(point, board_.size()))};
        if (board_.stones()[point] == Mark::none && invites(point)) {
            target.preview = {ghost(stone_box(point), stone(board_.mover()))};
            for (const Cell captive : board_.captives(point)) {
                target.preview.push_back(
                    ring(cell_centre(captive), 0.56, palette::last_move, 0.08));
            }
        }
        scene_.targets.push_back(std::move(target));
    }
}

void Picture::add_buttons(const std::vector<Button>& buttons, bool live) {
    const double pitch = 0.205 * row_.width;
    double x = row_.centre().x - pitch * static_cast<double>(buttons.size() - 1) / 2;
    for (const Button& button : buttons) {
        add_button(button, Rect::around({x, row_.centre().y}, 0.93 * pitch, row_.height), live);
        x += pitch;
    }
}

void Picture::add_button(const Button& button, Rect box, bool live) {
    const double height = box.height;
    const double radius = 0.26 * height;
    const bool strong = live && button.stands_out;
    const Colour quiet = strong ? palette::on_accent : palette::quiet_ink;
    const Colour ink = live && !strong ? palette::ink : quiet;
    const Rect cap = Rect::around({box.right() - 0.46 * height, box.centre().y}, 0.46 * height);
    const Rect words{box.x + 0.2 * height, box.y, box.width - height, height};
    const Colour face = strong ? palette::accent : palette::card.faded(live ? 1 : 0.3);
    scene_.items.insert(
        scene_.items.end(),
        {{box, Box{face, radius, strong ? face : palette::outline, 0.03 * height}},
         {words, Label{button.label, ink, 0.36 * height, live}},
         {cap, Box{{}, 0.1 * height, quiet.faded(0.55), 0.025 * height}},
         {cap, Label{verbatim(upper_case({&button.key, 1})), quiet, 0.27 * height}}});

    Target target{box, button.label, play(button.action)};
    if (live) {
        target.preview = {
            {box, Box{palette::accent.faded(0.1), radius, palette::accent, 0.05 * height}}};
    }
    scene_.keys.push_back({.character = button.key, .intent = target.primary});
    scene_.targets.push_back(std::move(target));
}

}  // namespace parlour::goban
