#pragma once

#include "core/rules.h"
#include "games/common/lines/mark_board.h"

namespace parlour::tic_tac_toe {

inline constexpr int side = 3;
inline constexpr Size board_size{side, side};

/// The Rules. Nothing is hidden, so they are also what the view and the computer see.
class Position {
public:
    using Action = Cell;

    explicit Position(const Start& /*start*/) {}

    [[nodiscard]] SeatSet to_move() const { return board_.to_move(); }
    [[nodiscard]] std::optional<Outcome> outcome() const {
        return board_.outcome(say("three in a row"));
    }
    [[nodiscard]] static Cell parse(std::string_view text) {
        if (const auto cell = parse_cell(text)) return *cell;
        throw Error(say("a move is a column's letter and a row's number, such as b2"));
    }
    [[nodiscard]] static std::string notation(Cell cell) { return cell_name(cell); }
    [[nodiscard]] Refusal check(Seat /*seat*/, Cell cell) const {
        return board_.check(cell, cell_name);
    }
    [[nodiscard]] std::vector<Cell> legal_actions(Seat /*seat*/) const {
        return board_.cells_with(Mark::none);
    }
    void play(Seat seat, Cell cell) {
        board_.place(seat, cell);
        const Run run = longest_run(board_.marks(), cell, mark_of(seat));
        if (run.length == side) board_.win_with(run, side);
    }
    [[nodiscard]] TextBoard text_board() const { return {.rows = text_rows(board_.marks())}; }

    [[nodiscard]] const MarkBoard& board() const { return board_; }
    bool operator==(const Position&) const = default;

private:
    MarkBoard board_{board_size};
};

}  // namespace parlour::tic_tac_toe
