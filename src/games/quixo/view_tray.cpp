#include "games/quixo/view_tray.h"

#include <cmath>

#include "games/common/drawing/view_board.h"

namespace parlour::quixo {
namespace {

using namespace scene;

constexpr Colour walnut = rgb(0x5f3d28, 0x4c3222);
constexpr Colour on_walnut = rgb(0xecd6b4, 0xd9c3a0);
constexpr Colour well = rgb(0x2b1a10, 0x1e130c);
constexpr std::array<Colour, 2> mark_colours{rgb(0xa92a1e), rgb(0x17456e)};

constexpr double frame_width = 0.88;
constexpr double badge_width = 0.46;
constexpr double button_height = 0.62;
/// Seats sit clockwise, from the bottom.
constexpr std::array<Cell, 4> seat_sides{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};

Rect frame_box(const Board& board) {
    const double side = board.tray().side();
    return Rect{0, 0, side, side}.inset(-frame_width);
}

/// A channel in the frame at each end of each row and column, along which cubes are pushed in.
void add_channels(Items& backdrop, int side) {
    const double reach = frame_width - 0.2;
    for (int index = 0; index < side; ++index) {
        const Box channel{well.faded(0.22), 0.16};
        backdrop.push_back({{-reach, index + 0.17, side + 2 * reach, 0.66}, channel});
        backdrop.push_back({{index + 0.17, -reach, 0.66, side + 2 * reach}, channel});
    }
}

void add_labels(Items& backdrop, int side) {
    const auto add = [&](Point centre, const std::string& text) {
        backdrop.push_back({Rect::around(centre, 0.3), Label{verbatim(text), on_walnut, 0.19}});
    };
    for (int index = 0; index < side; ++index) {
        add({index + 0.5, -0.5}, letters(index));
        add({-0.5, index + 0.5}, std::to_string(index + 1));
    }
}

SeatCard seat_card(const Board& board, Seat seat) {
    SeatCard card{.piece = cube_face(board, seat),
                  .role = team_of(seat) == 0 ? say("Crosses") : say("Circles")};
    if (board.has_partners()) {
        card.detail =
            std::array{say("Dot down"), say("Dot left"), say("Dot up"), say("Dot right")}[seat];
    }
    return card;
}

}  // namespace

Scene empty_tray(const Board& board, const Preferences& preferences) {
    const int side = board.tray().side();
    const Rect frame = frame_box(board);
    Scene scene = slab_scene(frame, walnut, frame.width);
    scene.natural_scale = 620 / frame.width;
    if (board.has_partners()) {
        scene.bounds = frame.inset(-badge_width);
        scene.bounds.height = dot_button_box(board, false).bottom() + 0.06 - scene.bounds.y;
        scene.natural_scale = 700 / scene.bounds.height;
    }
    scene.backdrop.push_back({frame, Sprite{"quixo/art/grain.svg"}});
    add_channels(scene.backdrop, side);
    scene.backdrop.push_back({frame.inset(frame_width - 0.06), Box{well, 0.17}});
    if (preferences.labels) add_labels(scene.backdrop, side);
    for (Seat seat = 0; seat < board.seat_count(); ++seat) {
        scene.seats.push_back(seat_card(board, seat));
    }
    return scene;
}

Sprite cube_face(const Board& board, std::optional<Seat> owner) {
    constexpr std::array plain{"quixo/art/cross.svg", "quixo/art/circle.svg"};
    constexpr std::array dotted{"quixo/art/cross-down.svg", "quixo/art/circle-left.svg",
                                "quixo/art/cross-up.svg", "quixo/art/circle-right.svg"};
    if (!owner) return {"quixo/art/blank.svg"};
    return {board.has_partners() ? dotted[*owner] : plain[*owner], mark_colours[team_of(*owner)]};
}

Rect entrance_box(const Push& push) {
    const Point centre = cell_centre(push.to) - to_point(push.step) * (0.52 + frame_width / 2);
    return Rect::around(centre, frame_width - 0.06);
}

Item arrow(Rect box, const Push& push, Colour colour) {
    return {.box = box,
            .look = Sprite{"quixo/art/arrow.svg", colour},
            .rotation = std::round(bearing(to_point(push.step)))};
}

Rect seat_badge_box(const Board& board, Seat seat) {
    const Rect frame = frame_box(board);
    const double reach = frame.width / 2 + 0.4 * badge_width;
    return Rect::around(frame.centre() + to_point(seat_sides[seat]) * reach, badge_width);
}

Rect dot_button_box(const Board& board, bool dot_to_partner) {
    const Rect frame = frame_box(board);
    const double width = (frame.width - badge_width) / 2 - 0.16;
    return {dot_to_partner ? frame.right() - width : frame.x, frame.bottom() + 0.18, width,
            button_height};
}

}  // namespace parlour::quixo
