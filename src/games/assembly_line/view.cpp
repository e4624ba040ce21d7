#include <algorithm>

#include "games/assembly_line/view_floor.h"
#include "scene/game_view.h"

namespace parlour::assembly_line {
namespace {

using namespace scene;

void add_buttons(Scene& scene, const Floor& floor, bool live) {
    for (const Pick pick : picks) {
        const Rect box = floor.button(pick);
        scene.items.push_back({box, Sprite{"assembly_line/art/button.svg",
                                           live ? palette::accent : palette::raised}});
        scene.items.push_back(
            {box.moved({0, -0.03}),
             Label{verbatim(pick), live ? palette::on_accent : palette::quiet_ink, 0.74, true}});
        if (!live) {
            scene.targets.push_back({box, say("Pick {0}", pick)});
            continue;
        }
        const Intent intent = play(Position::notation(pick));
        scene.targets.push_back(
            {.box = box,
             .label = say("Pick {0}", pick),
             .primary = intent,
             .preview = {{box.inset(-0.1), Box{{}, 0.85, palette::gold, 0.08}}}});
        scene.keys.push_back({.character = intent.text.front(), .intent = intent});
    }
}

/// They are there to be read.
void add_line_targets(Scene& scene, const Floor& floor, const Line& line) {
    scene.targets.push_back({Rect::around(floor.place_of(0) - Point{1.3, 0}, 1),
                             say("To come: {0} worth 1, {1} worth 2, {2} worth 3", line.waiting[0],
                                 line.waiting[1], line.waiting[2])});
    for (int cell = 0; cell < line.length(); ++cell) {
        const auto product = std::ranges::find(line.products, cell, &Product::cell);
        const Message owner = colour_name(line.owners[cell]);
        scene.targets.push_back(
            {Rect::around(floor.place_of(cell), 1),
             product == line.products.end()
                 ? say("Cell {0}, {1}, empty", cell + 1, owner)
                 : say("Cell {0}, {1}, a product worth {2}", cell + 1, owner, product->points)});
    }
}

Scene draw(const Observation& seen, const Context& /*context*/) {
    const auto& sight = seen.as<Sight>();
    const Floor floor(sight.line.length());
    Scene scene = floor.scene_of(sight.line, sight.legs);
    for (const Product& product : sight.line.products) {
        add_product(scene.items, product, floor.place_of(product.cell));
    }
    for (const Seat seat : {0, 1}) {
        // The last round's picks stay up until a person has sealed the next.
        if (seen.viewer == seat && !seen.viewer_to_move() && !seen.outcome) {
            add_pick(scene.items, floor.tray(seat), seat, std::nullopt);
        } else if (sight.rounds_played > 0) {
            add_pick(scene.items, floor.tray(seat), seat, sight.recent_picks[seat].front());
        }
    }
    add_line_targets(scene, floor, sight.line);
    add_buttons(scene, floor, seen.viewer_to_move());
    if (seen.viewer_to_move()) {
        scene.prompt = say("Pick a number. The same as the other side's stops the line");
    }
    return scene;
}

/// The picks are shown, and then the products roll on or go to the seats that score them.
std::vector<Frame> animate(const Observation& before, const Observation& after,
                           const Context& /*context*/) {
    const auto& sight = after.as<Sight>();
    if (sight.rounds_played != before.as<Sight>().rounds_played + 1) return {};
    const Line& line = before.as<Sight>().line;
    const Floor floor(line.length());
    const Pick white = sight.recent_picks[0].front();
    const Pick black = sight.recent_picks[1].front();

    std::vector<Frame> frames;
    const auto add_frame = [&](int milliseconds, std::optional<Sound> sound, auto place_of) {
        Scene scene = floor.scene_of(line, sight.legs);
        add_pick(scene.items, floor.tray(0), 0, white);
        add_pick(scene.items, floor.tray(1), 1, black);
        add_buttons(scene, floor, false);
        for (const Product& product : line.products) {
            add_product(scene.items, product, place_of(product.cell));
        }
        scene.prompt = white == black ? say("Both picked {0}, so the line stops", white)
                                      : say("{0} and {1} move the line on by {2}", white, black,
                                            white + black);
        frames.push_back({std::move(scene), Duration(milliseconds), sound});
    };
    add_frame(420, Sound::tap, [&](int cell) { return floor.place_of(cell); });
    if (white == black) {
        add_frame(520, Sound::gain,
                  [&](int cell) { return floor.tray(line.owners[cell]).centre(); });
        return frames;
    }
    for (int step = 1; step <= white + black; ++step) {
        add_frame(130, step == 1 ? std::optional(Sound::slide) : std::nullopt,
                  [&](int cell) { return floor.place_of(cell + step); });
    }
    return frames;
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = animate,
            .poster = {.settings = "size=12", .moves = "1 1 1 2 1 3 2 1 3 2 1 2"}};
}

}  // namespace parlour::assembly_line
