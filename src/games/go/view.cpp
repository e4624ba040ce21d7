#include "games/common/goban/view.h"

#include "core/decimal.h"
#include "core/text.h"
#include "games/common/drawing/view_board.h"
#include "games/go/rules.h"

namespace parlour::go {
namespace {

using namespace scene;
using goban::black;
using goban::Picture;
using goban::white;
using Kind = Action::Kind;

enum Part { cross_part = goban::first_own_part, owner_part };

constexpr goban::Timber kaya{palette::wood, rgb(0xdcb474, 0xa88452), rgb(0x4a3315, 0x1e1407)};

/// In the captor's colour, with a rim that shows it on any wood.
void add_crosses(Picture& picture, const Crosses& crosses) {
    const Size size = crosses.captors().size();
    for (const Seat captor : {black, white}) {
        for (const Cell point : crosses.of(captor)) {
            picture.scene().items.push_back({cell_box(point).scaled(0.56),
                                             Sprite{"go/art/cross.svg", picture.stone(captor).tint},
                                             item_id(cross_part, size.index(point)),
                                             Entrance::pop});
            Message& label = picture.scene().targets[size.index(point)].label;
            label = say("{0}, closed to {1}", label, picture.scene().seats[opponent(captor)].role);
        }
    }
}

void draw_play(Picture& picture, const Position& position, const Observation& seen) {
    const goban::Board& board = position.board();
    const bool live = seen.viewer_to_move();
    picture.add_stones(CellSet(board.size()));
    picture.add_marks();
    picture.add_move_targets(
        [&](Cell point) { return live && !position.check(board.mover(), {Kind::stone, point}); });
    if (position.crosses()) add_crosses(picture, *position.crosses());
    if (!seen.outcome) picture.add_buttons({goban::pass_button(board)}, live);
    if (!live) return;
    Scene& scene = picture.scene();
    scene.prompt = board.passes() == 0 ? say("Place a stone, or pass")
                                       : say("{0} has passed. Pass too to start the count",
                                             scene.seats[opponent(board.mover())].role);
}

/// A square for the first seat and a diamond for the second.
Item owner_mark(const Picture& picture, Cell point, Seat owner, Size size) {
    return {.box = cell_box(point).scaled(owner == black ? 0.34 : 0.46),
            .look = Sprite{owner == black ? "go/art/square.svg" : "go/art/diamond.svg",
                           picture.stone(owner).tint},
            .id = item_id(owner_part, 2 * size.index(point) + owner),
            .entrance = Entrance::pop};
}

Items group_rings(const goban::Stones& stones, Cell stone) {
    // Every stone of a group carries the preview, so its size must be bounded.
    constexpr std::size_t most_rings = 40;
    const std::vector<Cell> group = goban::block_at(stones, stone).points;
    Items rings;
    for (std::size_t index = 0; index < std::min(group.size(), most_rings); ++index) {
        rings.push_back(ring(cell_centre(group[index]), 0.98, palette::last_move, 0.07));
    }
    return rings;
}

void add_count_points(Picture& picture, const Position& position, const Count& count, bool live) {
    const goban::Stones& stones = position.board().stones();
    Scene& scene = picture.scene();
    for (const Cell point : stones.size()) {
        Target target{cell_box(point), picture.describe(point),
                      play(position.notation({Kind::toggle, point}))};
        if (position.reckoning()->dead().contains(point)) {
            target.label = say("{0}, dead", target.label);
        }
        if (count.owners[point] != Mark::none) {
            const Seat owner = seat_of(count.owners[point]);
            scene.items.push_back(owner_mark(picture, point, owner, stones.size()));
            target.label = say("{0}, a point for {1}", target.label, scene.seats[owner].role);
        }
        if (live && stones[point] != Mark::none) target.preview = group_rings(stones, point);
        scene.targets.push_back(std::move(target));
    }
}

void add_count_figures(Scene& scene, const Count& count, Scoring scoring) {
    const auto both = [](const std::array<int, 2>& figures) {
        return say("{0} : {1}", figures[black], figures[white]);
    };
    scene.facts.push_back({say("Territory"), both(count.points)});
    scene.facts.push_back(scoring == Scoring::area
                              ? Fact{say("Stones"), both(count.living_stones)}
                              : Fact{say("Prisoners and dead"), both(count.prisoners)});
    for (const Seat seat : {black, white}) {
        scene.seats[seat].score = decimal(hundredths_text(count.hundredths[seat]));
    }
}

void draw_count(Picture& picture, const Position& position, const Observation& seen) {
    const Reckoning& reckoning = *position.reckoning();
    const Count count = position.count();
    const bool live = seen.viewer_to_move();
    Scene& scene = picture.scene();
    picture.add_stones(reckoning.dead());
    add_count_points(picture, position, count, live);
    add_count_figures(scene, count, position.terms().scoring);
    if (seen.outcome) return;

    picture.add_buttons({{say("Resume"), position.notation({Kind::resume}), 'r'},
                         {say("Accept"), position.notation({Kind::accept}), 'a', true}},
                        live);
    if (!live) return;
    scene.prompt =
        reckoning.accepted().empty()
            ? say("Click a group to mark it dead or alive, then accept the count")
            : say("{0} accepts this count. Accept it too, or click a group to correct it",
                  scene.seats[opponent(reckoning.mover())].role);
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    Picture picture(position.board(), kaya, context.preferences);
    if (position.in_reckoning()) {
        draw_count(picture, position, seen);
    } else {
        draw_play(picture, position, seen);
    }
    picture.scene().facts.push_back({say("Komi"), decimal(hundredths_text(position.terms().komi))});
    return std::move(picture.scene());
}

std::optional<Sound> hear(const Observation& before, const Observation& after) {
    const goban::Board& then = before.as<Position>().board();
    const goban::Board& now = after.as<Position>().board();
    if (now.prisoners(then.mover()) > then.prisoners(then.mover())) return Sound::capture;
    return now.stones() == then.stones() ? Sound::tap : Sound::place;
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return goban::places_of(seen.as<Position>().board());
}

}  // namespace

GameView view() {
    return {
        .draw = draw,
        .hear = hear,
        .places = places,
        .poster = {.moves = "e5 c4 d3 c3 d6 c6 c7 b7 c5 b6 b5 d4 e4 d5 e6 b4 c8 e3 f3 d2 g6 a5"}};
}

}  // namespace parlour::go
