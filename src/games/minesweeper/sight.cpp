#include "games/minesweeper/sight.h"

namespace parlour::minesweeper {
namespace {

char character_of(Tile tile) {
    if (tile.shows_mine) return '*';
    if (tile.cover == Cover::open) return static_cast<char>('0' + tile.number);
    return tile.cover == Cover::flagged ? 'F' : '#';
}

}  // namespace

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

std::string move_name(Move move) {
    if (move.kind == Move::Kind::uncover) return cell_name(move.cell);
    return (move.kind == Move::Kind::flag ? "flag:" : "chord:") + cell_name(move.cell);
}

}  // namespace parlour::minesweeper
