#include "games/common/goban/view.h"

#include "games/common/drawing/view_board.h"
#include "games/prisoner_go/rules.h"

namespace parlour::prisoner_go {
namespace {

using namespace scene;

enum Part { atari_part = goban::first_own_part };

constexpr goban::Timber bamboo{rgb(0xb3c48a, 0x98ad7c), rgb(0xa5b87a, 0x8ca271),
                               rgb(0x283010, 0x151907)};

/// The game is all about ataris, so no one should have to look for them.
void add_atari_marks(Scene& scene, const goban::Board& board) {
    for (const goban::Block& group : goban::groups_of(board.stones())) {
        if (group.touching(board.stones(), Mark::none) != 1) continue;
        for (const Cell stone : group.points) {
            const int index = board.size().index(stone);
            scene.items.push_back({cell_box(stone).scaled(0.8),
                                   Sprite{"prisoner_go/art/sights.svg", palette::last_move},
                                   item_id(atari_part, index), Entrance::pop});
            scene.targets[index].label = say("{0}, in atari", scene.targets[index].label);
        }
    }
}

Message prompt(const Position& position, const Scene& scene) {
    const goban::Board& board = position.board();
    if (board.passes() > 0) {
        return say("{0} has passed. Pass too to end the game",
                   scene.seats[opponent(board.mover())].role);
    }
    return position.rounds_left() == 1 ? say("This is your last move")
                                       : say("Surround stones to take them prisoner");
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    const goban::Board& board = position.board();
    const bool live = seen.viewer_to_move();
    goban::Picture picture(board, bamboo, context.preferences);
    Scene& scene = picture.scene();

    picture.add_stones(CellSet(board.size()));
    picture.add_move_targets([&](Cell point) { return live && !board.check(point); });
    picture.add_marks();
    if (!seen.outcome) {
        add_atari_marks(scene, board);
        picture.add_buttons({goban::pass_button(board)}, live);
    }
    for (const Seat seat : {goban::black, goban::white}) {
        scene.seats[seat].score = verbatim(board.prisoners(seat));
        scene.seats[seat].detail = {};
    }
    scene.facts = {{say("Rounds left"), verbatim(position.rounds_left())}};
    if (live) scene.prompt = prompt(position, scene);
    return std::move(scene);
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return goban::places_of(seen.as<Position>().board());
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .hear = hear_scoring<Sound::capture>,
            .places = places,
            .poster = {.settings = "size=7",
                       .moves = "d4 d5 c5 e4 d6 e5 c4 d3 e6 c3 f5 b4 e3 b5 f4 c6 b6"}};
}

}  // namespace parlour::prisoner_go
