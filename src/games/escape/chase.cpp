#include "games/escape/chase.h"

#include <algorithm>
#include <cstdlib>

namespace parlour::escape {
namespace {

Chaser chaser_at(Cell cell) {
    return {cell, cell};
}

Cell step_towards(Cell gap) {
    if (std::abs(gap.y) > std::abs(gap.x)) return {0, gap.y > 0 ? 1 : -1};
    return {gap.x > 0 ? 1 : -1, 0};
}

}  // namespace

Chase::Chase(const CellSet& laid)
    : mines(laid),
      player({size().width / 2, 0}),
      chasers{chaser_at({0, size().height - 1}), chaser_at({size().width - 1, size().height - 1})} {
}

int Chase::chasers_left() const {
    return static_cast<int>(
        std::ranges::count_if(chasers, [](const Chaser& chaser) { return !chaser.destroyed_at; }));
}

/// The player goes first, so that it cannot swap cells with a chaser.
void Chase::tick() {
    ++ticks;
    player.tick(size());
    const bool on_mine = mines.contains(player.cell());
    if (ticks % stride_ticks == 0 && !chaser_on_player()) move_chasers();
    if (on_mine) {
        mines.erase(player.cell());
        fate = Fate::blown_up;
    } else if (chaser_on_player()) {
        fate = Fate::caught;
    } else if (chasers_left() == 0) {
        fate = Fate::won;
    }
}

void Chase::move_chasers() {
    for (auto& [cell, came_from, destroyed_at] : chasers) {
        if (destroyed_at) continue;
        came_from = std::exchange(cell, cell + step_towards(player.cell() - cell));
        if (mines.contains(cell)) destroyed_at = ticks;
    }
    for (const Chaser& chaser : chasers) mines.erase(chaser.cell);
}

bool Chase::chaser_on_player() const {
    return std::ranges::any_of(chasers, [this](const Chaser& chaser) {
        return !chaser.destroyed_at && chaser.cell == player.cell();
    });
}

TextBoard Chase::text_board() const {
    TextBoard board{
        text_rows(size(), [this](Cell cell) { return mines.contains(cell) ? '*' : '.'; })};
    board.rows[player.cell().y][player.cell().x] = '@';
    for (const Chaser& chaser : chasers) {
        if (!chaser.destroyed_at) board.rows[chaser.cell.y][chaser.cell.x] = 'C';
    }
    board.notes = {say_count(chasers_left(), "{0} chaser left", "{0} chasers left")};
    return board;
}

void Chase::fields(const Form& form) {
    mines.fields(form["board"], ".*");
    player.fields(form["player"], CellSet::all(size()));
    form["ticks"].number(ticks, 0, Form::plenty);
    form["chasers"].each(chasers, [this](const Form& item, Chaser& chaser) {
        item["cell"].cell(chaser.cell, size());
        item["came_from"].cell(chaser.came_from, size());
        item["destroyed_at"].optional(
            chaser.destroyed_at, [this](const Form& when, int& at) { when.number(at, 0, ticks); });
    });
    form["fate"].choice(fate, fate_names);
}

}  // namespace parlour::escape
