#include "games/four_in_a_row/rules.h"

#include "core/text.h"

namespace parlour::four_in_a_row {

Position::Position(const Start& start)
    : board_({start.options.integer("width"), start.options.integer("height")}),
      vertical_(start.options.flag("vertical")) {}

std::optional<Outcome> Position::outcome() const {
    return board_.outcome(say("four in a row"));
}

Column Position::parse(std::string_view text) {
    const auto number = parse_integer(text);
    if (!number || *number < 0) throw Error(say("a move is a column's number, such as 4"));
    return *number - 1;
}

Refusal Position::check(Seat /*seat*/, Column column) const {
    if (!board_.size().contains({column, 0})) {
        return say("there is no column {0}; the columns are 1 to {1}", notation(column),
                   board_.size().width);
    }
    if (room_in(column) == 0) return say("column {0} is full", notation(column));
    return allowed;
}

FixedList<Column, longest_side> Position::legal_actions(Seat /*seat*/) const {
    FixedList<Column, longest_side> columns;
    for (Column column = 0; column < board_.size().width; ++column) {
        if (board_.is_empty({column, 0})) columns.push_back(column);
    }
    return columns;
}

void Position::play(Seat seat, Column column) {
    const Cell cell = landing(column);
    board_.place(seat, cell);
    const Run run = longest_run(board_.marks(), cell, mark_of(seat), steps());
    if (run.length >= winning_length) board_.win_with(run, winning_length);
}

TextBoard Position::text_board() const {
    TextBoard text{.rows = text_rows(board_.marks())};
    for (Column column = 0; column < board_.size().width; ++column) {
        text.column_labels.push_back(notation(column));
    }
    text.row_labels.resize(text.rows.size());  // A move names no row.
    return text;
}

std::span<const Cell> Position::steps() const {
    static constexpr std::array<Cell, 3> not_down{{{1, 0}, {1, 1}, {1, -1}}};
    if (vertical_) return line_steps;
    return not_down;
}

int Position::room_in(Column column) const {
    int room = board_.size().height;
    while (room > 0 && !board_.is_empty({column, room - 1})) --room;
    return room;
}

}  // namespace parlour::four_in_a_row
