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

Column Position::random_action(Seat /*seat*/, Random& random) const {
    while (true) {
        const Column column = random.below(board_.size().width);
        if (room_in(column) > 0) return column;
    }
}

void Position::play(Seat seat, Column column) {
    const Cell cell = landing(column);
    board_.place(seat, cell);
    add_to_stack(seat, cell);
    if (!has_line(seat, column)) return;
    board_.win_with(longest_run(board_.marks(), cell, mark_of(seat), steps()), winning_length);
}

bool Position::has_line(Seat seat, Column column) const {
    const auto rising = [](Stack a, Stack b, Stack c, Stack d) {
        return a & b >> 1 & c >> 2 & d >> 3;
    };
    const Stack own = stack(seat, column);
    Stack lines = vertical_ ? rising(own, own, own, own) : 0;
    for (int shift = 0; shift < winning_length; ++shift) {
        const auto at = [&](int place) { return stack(seat, column - shift + place); };
        lines |= (at(0) & at(1) & at(2) & at(3)) | rising(at(0), at(1), at(2), at(3)) |
                 rising(at(3), at(2), at(1), at(0));
    }
    return lines != 0;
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

}  // namespace parlour::four_in_a_row
