#include "games/common/board/steps.h"
#include "games/common/drawing/view_board.h"
#include "games/common/drawing/view_places.h"
#include "games/common/drawing/view_signs.h"
#include "games/minesweeper/rules.h"
#include "games/minesweeper/view_colours.h"
#include "scene/game_view.h"

namespace parlour::minesweeper {
namespace {

using namespace scene;

enum Kind { turf = 1, flag, mine, blast, cross };
enum class Stage { playing, won, lost };

constexpr std::string_view turf_art = "minesweeper/art/turf.svg";
constexpr std::string_view grassy_turf_art = "minesweeper/art/grassy-turf.svg";
constexpr Sprite flag_sprite{"minesweeper/art/flag.svg"};
constexpr Sprite mine_sprite{"minesweeper/art/mine.svg"};
constexpr Sprite spade_sprite{"minesweeper/art/spade.svg"};
constexpr Sprite blast_sprite{"minesweeper/art/blast.svg"};
constexpr Sprite cross_sprite{"minesweeper/art/cross.svg"};

constexpr double gap = 0.03;
constexpr double corner = 0.13;

/// A resigned game shows no mines, so it looks like one in play.
Stage stage_of(const Observation& seen) {
    const auto& tiles = seen.as<Sight>().tiles.values();
    if (!seen.outcome || std::ranges::none_of(tiles, &Tile::shows_mine)) return Stage::playing;
    return seen.outcome->winners.empty() ? Stage::lost : Stage::won;
}

Scene bare_ground(Size size, const Preferences& preferences) {
    Scene scene = board_scene(size, {colours::slab, colours::on_slab, preferences.labels});
    scene.natural_scale = std::clamp(560 / scale_of(size), 32.0, 64.0);
    for (const Cell cell : size) {
        scene.backdrop.push_back(
            {cell_box(cell).inset(gap), Box{colours::ground[parity_of(cell)], corner}});
    }
    return scene;
}

void add_tile(Items& items, const Sight& sight, Cell cell, Stage stage) {
    const Tile tile = sight.tiles[cell];
    const Rect box = cell_box(cell);
    const auto add = [&](Kind kind, Sprite sprite, Entrance entrance) -> Item& {
        items.push_back({box, sprite, item_id(kind, sight.size().index(cell)), entrance});
        return items.back();
    };
    if (tile.cover == Cover::open) {
        if (tile.number == 0) return;
        items.push_back(
            {box, Label{verbatim(int{tile.number}), colours::numbers[tile.number - 1], 0.7, true}});
        return;
    }
    const bool flagged = tile.cover == Cover::flagged || stage == Stage::won;
    const bool missed = tile.shows_mine && !flagged;
    const bool wrong = stage == Stage::lost && flagged && !tile.shows_mine;
    const Colour tint = flagged ? colours::flagged_turf : colours::turf[parity_of(cell)];
    const bool grassy = !flagged && !missed && derive_seed(cell.x, cell.y) % 5 == 0;
    add(turf,
        {grassy ? grassy_turf_art : turf_art, missed || wrong ? colours::mistaken_turf : tint},
        Entrance::pop);
    if (flagged) add(flag, flag_sprite, Entrance::drop).opacity = wrong ? 0.55 : 1;
    if (missed) add(mine, mine_sprite, Entrance::pop);
    if (wrong) add(cross, cross_sprite, Entrance::pop);
}

/// They spill over their neighbours, so they are drawn last.
void add_blasts(Scene& scene, const Sight& sight) {
    Items& items = scene.items;
    for (const Cell cell : sight.size()) {
        if (sight.tiles[cell].cover != Cover::open || !sight.tiles[cell].shows_mine) continue;
        const int index = sight.size().index(cell);
        const Rect box = cell_box(cell);
        add_beacon(scene, box.centre(), palette::ink);
        items.push_back({box.scaled(1.45), blast_sprite, item_id(blast, index), Entrance::pop});
        items.push_back({box.scaled(0.9), mine_sprite, item_id(mine, index), Entrance::pop});
    }
}

Message describe(Cell cell, Tile tile, Stage stage) {
    const std::string name = cell_name(cell);
    if (tile.cover == Cover::flagged) {
        const bool wrong = stage == Stage::lost && !tile.shows_mine;
        return wrong ? say("{0}, wrongly flagged", name) : say("{0}, flagged", name);
    }
    if (tile.shows_mine) {
        return tile.cover == Cover::open ? say("{0}, exploded mine", name) : say("{0}, mine", name);
    }
    if (tile.cover == Cover::covered) return say("{0}, covered", name);
    return say_count(tile.number, "{1}, {0} mine around", "{1}, {0} mines around", name);
}

Item glow(Cell cell) {
    return {cell_box(cell).inset(gap), Box{colours::glow.faded(0.35), corner}};
}

void offer_moves(Target& target, const Sight& sight, Cell cell) {
    const Cover cover = sight.tiles[cell].cover;
    if (cover != Cover::open) {
        target.primary = play(move_name({Move::Kind::uncover, cell}));
        target.secondary = play(move_name({Move::Kind::flag, cell}));
        if (cover == Cover::covered) target.preview = {glow(cell)};
        return;
    }
    const Neighbours covered = sight.around(cell, Cover::covered);
    if (covered.empty()) return;
    const Move chord{Move::Kind::chord, cell};
    target.primary = target.middle = play(move_name(chord));
    if (check_move(sight, chord)) return;
    for (const Cell next : covered) target.preview.push_back(glow(next));
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& sight = seen.as<Sight>();
    const Stage stage = stage_of(seen);
    Scene scene = bare_ground(sight.size(), context.preferences);
    scene.targets.reserve(sight.size().area());
    for (const Cell cell : sight.size()) {
        add_tile(scene.items, sight, cell, stage);
        scene.targets.push_back({cell_box(cell), describe(cell, sight.tiles[cell], stage)});
        if (seen.viewer_to_move()) offer_moves(scene.targets.back(), sight, cell);
    }
    add_blasts(scene, sight);

    const int safe_cells = sight.size().area() - sight.mine_count;
    const auto cleared = std::ranges::count_if(sight.tiles.values(), [](Tile tile) {
        return tile.cover == Cover::open && !tile.shows_mine;
    });
    scene.seats = {{.piece = spade_sprite, .role = say("Sweeper")}};
    scene.facts = {{say("Mines left"), verbatim(stage == Stage::won ? 0 : sight.mines_left())},
                   {say("Cleared"), say("{0}%", 100 * cleared / safe_cells)}};
    if (seen.viewer_to_move()) {
        scene.keys = {{.character = 'f', .presses_secondary = true}};
        scene.prompt = cleared == 0 ? say("Uncover any cell: the first is safe")
                                    : say("Right-click or press F to flag a mine");
    }
    return scene;
}

std::optional<Sound> hear(const Observation& before, const Observation& after) {
    if (after.outcome && after.outcome->winners.empty()) return Sound::blast;
    const auto uncovered = [](const Observation& seen) {
        std::ptrdiff_t count = 0;
        for (const std::string& row : seen.sight->text_board().rows) {
            count +=
                std::ranges::count_if(row, [](char sign) { return sign >= '0' && sign <= '8'; });
        }
        return count;
    };
    const auto opened = uncovered(after) - uncovered(before);
    if (opened > 1) return Sound::flip;
    return opened == 1 ? Sound::place : Sound::tap;
}

std::vector<Place> places(const Observation& seen, const Context& /*context*/) {
    return cell_places(seen.as<Sight>().size());
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .hear = hear,
            .places = places,
            .poster = {.settings = "width=7 height=7 mines=10",
                       .moves = "c3 c5 f4 flag:f1 flag:d1 e1 f2 flag:f3 f5 flag:b5 d5 flag:e5"}};
}

}  // namespace parlour::minesweeper
