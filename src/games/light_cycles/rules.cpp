#include "games/light_cycles/rules.h"

#include "games/common/board/square_board.h"

namespace parlour::light_cycles {
namespace {

std::array<Cycle, 2> on_the_grid(Size size) {
    const int inset = size.width / 12;
    return {Cycle(size, {inset, size.height / 2}, Direction::right),
            Cycle(size, {size.width - 1 - inset, size.height / 2}, Direction::left)};
}

}  // namespace

Cycle::Cycle(Size size, Cell start, Direction heading)
    : cell(start),
      came_from(start),
      turns(heading),
      trail(CellSet::around(size, start)),
      joined_across(size),
      joined_down(size) {}

Cell Cycle::begin_step() {
    if (cell.x != came_from.x) joined_across.insert(std::min(cell, came_from));
    if (cell.y != came_from.y) joined_down.insert(std::min(cell, came_from));
    came_from = cell;
    return cell + offset(turns.step());
}

Position::Position(const Start& start)
    : cycles_(on_the_grid(square_board(start.options))),
      timer_(start.options.integer("speed")),
      own_trail_is_deadly_(start.options.word("own-trail") == "deadly") {}

bool Position::ended() const {
    const auto& [one, other] = cycles_;
    return one.crashed || other.crashed ||
           timer_.steps() - std::max(one.last_fresh_step, other.last_fresh_step) >=
               most_stale_steps;
}

std::optional<Outcome> Position::outcome() const {
    if (!ended()) return std::nullopt;
    const auto& [one, other] = cycles_;
    if (one.crashed != other.crashed)
        return Outcome{{one.crashed ? 1 : 0}, say("the last one riding")};
    return Outcome{{},
                   one.crashed ? say("both crashed at once") : say("neither breaks new ground")};
}

void Position::play(Seat seat, Input input) {
    if (const auto way = direction_of(input)) {
        cycles_[seat].turns.steer(*way);
    } else if (timer_.tick()) {
        step();
    }
}

void Position::step() {
    const std::array next{cycles_[0].begin_step(), cycles_[1].begin_step()};
    for (const Seat seat : {0, 1}) {
        cycles_[seat].crashed = !size().contains(next[seat]) || next[0] == next[1] ||
                                cycles_[opponent(seat)].trail.contains(next[seat]) ||
                                (own_trail_is_deadly_ && cycles_[seat].trail.contains(next[seat]));
    }
    for (const Seat seat : {0, 1}) {
        Cycle& cycle = cycles_[seat];
        if (cycle.crashed) continue;
        cycle.cell = next[seat];
        if (!cycle.trail.contains(cycle.cell)) cycle.last_fresh_step = timer_.steps();
        cycle.trail.insert(cycle.cell);
    }
}

TextBoard Position::text_board() const {
    TextBoard board{text_rows(size(), [this](Cell cell) {
        for (const Seat seat : {0, 1}) {
            if (cycles_[seat].trail.contains(cell))
                return (cell == cycles_[seat].cell ? "XO" : "xo")[seat];
        }
        return '.';
    })};
    board.notes = {say("X heads {0}, O heads {1}", direction_name(cycles_[0].turns.heading()),
                       direction_name(cycles_[1].turns.heading()))};
    return board;
}

}  // namespace parlour::light_cycles
