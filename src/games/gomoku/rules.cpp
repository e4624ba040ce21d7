#include "games/gomoku/rules.h"

namespace parlour::gomoku {

std::string point_name(Cell point) {
    return cell_name({point.y, point.x});
}

Position::Position(const Start& start)
    : Position(start.options.integer("size"),
               start.options.flag("wrap") ? Edges::joined : Edges::closed,
               start.options.word("five") == "or-more") {}

std::optional<Outcome> Position::outcome() const {
    const bool overline = board_.winning_line().size() > winning_length;
    return board_.outcome(overline ? say("more than five in a row") : say("five in a row"));
}

Cell Position::parse(std::string_view text) {
    const auto named = parse_cell(text);
    if (!named) throw Error(say("a move is a row's letter and a column's number, such as c4"));
    return {named->y, named->x};
}

Cell Position::random_action(Seat /*seat*/, Random& random) const {
    // Most points are empty, so drawing again is far cheaper than listing them.
    while (true) {
        const Cell point{random.below(board_.size().width), random.below(board_.size().height)};
        if (board_.is_empty(point)) return point;
    }
}

std::optional<Run> Position::win_at(Seat seat, Cell point) const {
    if (edges_ == Edges::closed && !stones_.has_five_with(seat, point)) return std::nullopt;
    for (const Cell step : line_steps) {
        const Run run = run_through(board_.marks(), point, mark_of(seat), step, edges_);
        if (run.length == winning_length || (overlines_win_ && run.length > winning_length)) {
            return run;
        }
    }
    return std::nullopt;
}

void Position::play(Seat seat, Cell point) {
    board_.place(seat, point);
    if (const auto run = win_at(seat, point)) board_.win_with(*run, run->length);
    stones_.add(seat, point);
}

void Position::edit(std::string_view text) {
    board_.edit(text, parse);
    stones_ = StoneLines(board_.size().width);
    for (const Seat seat : {0, 1}) {
        for (const Cell point : board_.cells_with(mark_of(seat))) stones_.add(seat, point);
    }
}

TextBoard Position::text_board() const {
    TextBoard text{.rows = text_rows(board_.marks())};
    for (int index = 0; index < board_.size().width; ++index) {
        text.column_labels.push_back(std::to_string(index + 1));
        text.row_labels.push_back(letters(index));
    }
    return text;
}

}  // namespace parlour::gomoku
