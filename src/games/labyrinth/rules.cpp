#include "games/labyrinth/rules.h"

namespace parlour::labyrinth {
namespace {

std::vector<std::string> lit_rows(const Sight& sight) {
    return text_rows(sight.lit.size(), [&sight](Cell cell) {
        if (!sight.lit.contains(cell)) return '?';
        return sight.floor.contains(cell) ? '.' : '#';
    });
}

}  // namespace

CellSet reach_of(const Wanderer& dragon, const CellSet& floor) {
    return CellSet::around(floor.size(), dragon.cell, 1);
}

TextBoard Sight::text_board() const {
    TextBoard board{lit_rows(*this)};
    board.rows[player.cell().y][player.cell().x] = '@';
    if (dragon) {
        board.rows[dragon->cell.y][dragon->cell.x] = 'D';
        board.notes.push_back(say("the dragon heads {0}", direction_name(dragon->heading)));
    }
    return board;
}

void Sight::fields(const Form& form) {
    // The options may leave the choice of a maze, and so its size, to chance.
    auto rows = lit_rows(*this);
    form["board"].rows(rows, "?#.", {shortest_side, shortest_side},
                       {CellSet::max_side, CellSet::max_side});
    lit = floor = CellSet({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for (const Cell cell : lit.size()) {
        if (rows[cell.y][cell.x] != '?') lit.insert(cell);
        if (rows[cell.y][cell.x] == '.') floor.insert(cell);
    }
    player.fields(form["player"], floor);
    form["dragon"].optional(dragon,
                            [this](const Form& seen, Wanderer& foe) { foe.fields(seen, floor); });
    form["ticks"].number(ticks, 0, Form::plenty);
    form["fate"].choice(fate, fate_names);
}

Position::Position(const Layout& layout)
    : floor_(layout.floor),
      player_(layout.start()),
      dragon_(layout.wanderers.front()),
      dice_(layout.dice().front()) {}

std::optional<Outcome> Position::outcome() const {
    if (fate_ == Fate::open) return std::nullopt;
    return fate_ == Fate::won ? Outcome{{0}, say("out of the labyrinth")}
                              : Outcome{{}, say("caught by the dragon")};
}

void Position::play(Seat /*seat*/, Input input) {
    if (const auto direction = direction_of(input)) return player_.steer(*direction);
    ++ticks_;
    player_.tick(floor_);
    dragon_.tick(ticks_, floor_, dice_);
    if (player_.cell() == exit_of(floor_.size())) fate_ = Fate::won;
    if (within_radius(player_.cell(), dragon_.cell, 1)) fate_ = Fate::caught;
}

Sight Position::observe(Viewer /*viewer*/) const {
    const CellSet lit = CellSet::around(floor_.size(), player_.cell(), light_radius);
    const auto dragon = lit.contains(dragon_.cell) ? std::optional(dragon_) : std::nullopt;
    return {lit, floor_ & lit, player_, dragon, ticks_, fate_};
}

}  // namespace parlour::labyrinth
