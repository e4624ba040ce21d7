#include "games/dots_and_boxes/editing.h"
#include "games/dots_and_boxes/view_input.h"
#include "games/dots_and_boxes/view_sheet.h"
#include "scene/game_view.h"

namespace parlour::dots_and_boxes {
namespace {

using namespace scene;

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    Scene scene = sheet_scene(position, context.preferences);
    if (seen.viewer_to_move()) {
        const auto last = position.last_line();
        scene.prompt = last && position.owner(last->spot()) == seen.viewer
                           ? say("You closed a box, so draw another line")
                           : say("Draw a line between two dots");
    }
    if (!seen.outcome) add_targets(scene, seen, context.draft);
    return scene;
}

/// A frame of no length puts the pen down, and the usual glide then draws the line.
std::vector<Frame> animate(const Observation& before, const Observation& after,
                           const Context& context) {
    const auto& from = before.as<Position>();
    const auto& to = after.as<Position>();
    if (to.lines_left() != from.lines_left() - 1) return {};
    std::vector<Frame> frames(1);
    frames[0].scene = sheet_scene(from, context.preferences);
    add_pen_down(frames[0].scene.items, to);
    return frames;
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    constexpr double length = 0.86;
    constexpr double breadth = 0.38;
    std::vector<Place> all;
    for (const Cell spot : seen.as<Position>().spots()) {
        if (kind_of(spot) == Spot::box) {
            all.push_back({box_name(spot), Rect::around(centre_of(spot), 1 - breadth)});
        }
        const bool across = kind_of(spot) == Spot::across;
        if (!across && kind_of(spot) != Spot::down) continue;
        all.push_back(
            {Position::notation(Line::at(spot)),
             Rect::around(centre_of(spot), across ? length : breadth, across ? breadth : length)});
    }
    return all;
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = animate,
            .hear = hear_scoring<Sound::gain>,
            .places = places,
            .poster = {.settings = "size=5",
                       .moves = "a1-b1 a1-a2 b1-c1 a2-b2 b1-b2 b2-c2 c1-c2 d4-e4 e4-e5 d5-e5 d4-d5 "
                                "d3-d4 e3-e4 d3-e3 a4-b4 a2-a3 b2-b3 a3-b3 d1-e1 c4-d4 c5-d5 c4-c5 "
                                "b4-b5 d2-e2 c2-c3"}};
}

}  // namespace parlour::dots_and_boxes
