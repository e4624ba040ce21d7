#include "games/minesweeper/sight.h"

#include <algorithm>

#include "games/minesweeper/solver/logic.h"

namespace parlour::minesweeper {
namespace {

char character_of(Tile tile) {
    if (tile.shows_mine) return '*';
    if (tile.cover == Cover::open) return static_cast<char>('0' + tile.number);
    return tile.cover == Cover::flagged ? 'F' : '#';
}

/// The numbers, and then each Cover without and with a mine on show.
constexpr std::string_view tile_signs = "012345678#F*MX";
constexpr int covered_sign = 9;
constexpr int mined_sign = 11;

char sign_of(Tile tile) {
    const int cover = static_cast<int>(tile.cover);
    if (tile.shows_mine) return tile_signs[mined_sign + cover];
    return tile_signs[tile.cover == Cover::open ? tile.number : covered_sign + cover];
}

Tile tile_of(char sign) {
    const auto index = tile_signs.find(sign);
    if (index >= mined_sign) return {static_cast<Cover>(index - mined_sign), 0, true};
    if (index >= covered_sign) return {static_cast<Cover>(index - covered_sign)};
    return {Cover::open, static_cast<std::uint8_t>(index)};
}

/// Whether a cell is left to uncover, and plain reasoning finds no fault with the numbers.
bool can_go_on(const Sight& sight) {
    Logic logic(sight);
    logic.exhaust(Depth::pairs);
    return !logic.is_contradicted() &&
           sight.count(Cover::open) + sight.mine_count < sight.size().area();
}

}  // namespace

bool Sight::ended() const {
    return std::ranges::any_of(tiles.values(), &Tile::shows_mine);
}

int Sight::count(Cover cover) const {
    return static_cast<int>(std::ranges::count(tiles.values(), cover, &Tile::cover));
}

Neighbours Sight::around(Cell cell, Cover cover) const {
    Neighbours found;
    for (const Cell next : neighbours(size(), cell)) {
        if (tiles[next].cover == cover) found.push_back(next);
    }
    return found;
}

int Sight::mines_left() const {
    return mine_count - count(Cover::flagged);
}

Move Sight::step_to_uncover(Cell cell) const {
    return {tiles[cell].cover == Cover::flagged ? Move::Kind::flag : Move::Kind::uncover, cell};
}

int Sight::remoteness(Cell cell) const {
    const Cell gap = cell - last_cell.value_or(Cell{});
    return gap.x * gap.x + gap.y * gap.y;
}

TextBoard Sight::text_board() const {
    return {.rows = text_rows(size(), [this](Cell cell) { return character_of(tiles[cell]); }),
            .notes = {say("Mines left: {0}", mines_left())}};
}

void Sight::fields(const Form& form) {
    auto rows = text_rows(size(), [this](Cell cell) { return sign_of(tiles[cell]); });
    form["board"].rows(rows, tile_signs, size(), size());
    for (const Cell cell : size()) tiles[cell] = tile_of(rows[cell.y][cell.x]);
    form["mine_count"].fixed(mine_count);
    form["last_cell"].optional(last_cell,
                               [this](const Form& last, Cell& cell) { last.cell(cell, size()); });
    if (form.writing() || ended()) return;
    form["board"].require(can_go_on(*this), say("numbers that fit the mines"));
}

std::string move_name(Move move) {
    if (move.kind == Move::Kind::uncover) return cell_name(move.cell);
    return (move.kind == Move::Kind::flag ? "flag:" : "chord:") + cell_name(move.cell);
}

}  // namespace parlour::minesweeper
