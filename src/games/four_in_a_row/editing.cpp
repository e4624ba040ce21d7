#include "games/four_in_a_row/editing.h"

#include "games/common/board/edit_kits.h"
#include "games/common/board/edits.h"
#include "games/four_in_a_row/rules.h"

namespace parlour::four_in_a_row {
namespace {

Refusal check_support(const Grid<Mark>& marks) {
    for (const Cell cell : marks.size()) {
        const Cell below = cell + offset(Direction::down);
        if (marks[cell] == Mark::none || !marks.contains(below)) continue;
        if (marks[below] == Mark::none) {
            return say("the mark on {0} would float, since {1} is empty", cell_name(cell),
                       cell_name(below));
        }
    }
    return allowed;
}

/// A new mark falls down its column, and the eraser takes those above with it.
std::string stroke_on(const Position& position, char piece, std::string_view place) {
    const Cell cell = read_cell_on(position.board().size(), place);
    if (piece != EditKit::nothing) {
        const bool falls = position.board().is_empty(cell);
        return EditKit::piece_word(piece, cell_name(falls ? position.landing(cell.x) : cell));
    }
    std::string edit;
    for (int row = 0; row <= cell.y; ++row) {
        edit += EditKit::piece_word(piece, cell_name({cell.x, row})) + ' ';
    }
    return edit;
}

}  // namespace

void Position::edit(std::string_view text) {
    MarkBoard edited = board_;
    edited.edit(text, read_cell_name);
    const Grid<Mark>& marks = edited.marks();
    if (const Refusal refusal = check_support(marks)) throw Error(*refusal);
    const auto wins = [&](Cell cell, Mark mark) {
        return longest_run(marks, cell, mark, steps()).length >= winning_length;
    };
    if (const Refusal refusal = check_no_line(marks, wins)) throw Error(*refusal);

    board_ = std::move(edited);
    stacks_ = {};
    for (const Seat seat : {0, 1}) {
        for (const Cell cell : board_.cells_with(mark_of(seat))) add_to_stack(seat, cell);
    }
}

EditKit edit_kit(const Observation& seen) {
    const MarkBoard& board = seen.as<Position>().board();
    EditKit kit = grid_kit(board.marks());
    kit.sample = cell_name({1, board.size().height - 1});
    kit.stroke = [seen](char piece, std::string_view place) {
        return stroke_on(seen.as<Position>(), piece, place);
    };
    return kit;
}

}  // namespace parlour::four_in_a_row
