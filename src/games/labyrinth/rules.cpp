#include "games/labyrinth/rules.h"

namespace parlour::labyrinth {

CellSet reach_of(const Wanderer& dragon, const CellSet& floor) {
    return CellSet::around(floor.size(), dragon.cell, 1);
}

TextBoard Sight::text_board() const {
    TextBoard board{floor_rows(floor)};
    for (const Cell cell : lit.size()) {
        if (!lit.contains(cell)) board.rows[cell.y][cell.x] = '?';
    }
    board.rows[player.cell().y][player.cell().x] = '@';
    if (dragon) {
        board.rows[dragon->cell.y][dragon->cell.x] = 'D';
        board.notes.push_back(say("the dragon heads {0}", direction_name(dragon->heading)));
    }
    return board;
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
