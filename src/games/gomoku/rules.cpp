#include "games/gomoku/rules.h"

#include <algorithm>

#include "core/text.h"

namespace parlour::gomoku {

std::string point_name(Cell point) {
    return cell_name({point.y, point.x});
}

Position::Position(const Start& start)
    : stones_({start.options.integer("size"), start.options.integer("size")}, Mark::none),
      edges_(start.options.flag("wrap") ? Edges::joined : Edges::closed),
      overlines_win_(start.options.word("five") == "or-more"),
      empty_points_(stones_.size().area()) {}

SeatSet Position::to_move() const {
    return winning_line_.empty() && empty_points_ > 0 ? SeatSet{mover_} : SeatSet{};
}

std::optional<Outcome> Position::outcome() const {
    if (!winning_line_.empty()) {
        const bool five = winning_line_.size() == winning_length;
        return Outcome{{opponent(mover_)},
                       five ? say("five in a row") : say("more than five in a row")};
    }
    if (empty_points_ == 0) return Outcome{{}, say("the board is full")};
    return std::nullopt;
}

Cell Position::parse(std::string_view text) {
    const auto named = parse_cell(text);
    if (!named) throw Error(say("a move is a row's letter and a column's number, such as c4"));
    return {named->y, named->x};
}

Refusal Position::check(Seat /*seat*/, Cell point) const {
    if (!stones_.contains(point)) return say("{0} is off the board", point_name(point));
    if (stones_[point] != Mark::none) return say("{0} is already taken", point_name(point));
    return allowed;
}

std::vector<Cell> Position::legal_actions(Seat /*seat*/) const {
    std::vector<Cell> points;
    points.reserve(empty_points_);
    for (const Cell point : stones_.size()) {
        if (stones_[point] == Mark::none) points.push_back(point);
    }
    return points;
}

std::optional<Run> Position::win_at(Seat seat, Cell point) const {
    for (const Cell step : line_steps) {
        const Run run = run_through(stones_, point, mark_of(seat), step, edges_);
        if (run.length == winning_length || (overlines_win_ && run.length > winning_length)) {
            return run;
        }
    }
    return std::nullopt;
}

void Position::play(Seat seat, Cell point) {
    if (const auto run = win_at(seat, point)) winning_line_ = run->cells(stones_.size());
    stones_[point] = mark_of(seat);
    --empty_points_;
    last_move_ = point;
    mover_ = opponent(seat);
}

void Position::edit(std::string_view text) {
    Position edited = *this;
    for (const std::string_view word : words(text)) edited.apply_edit(word);
    edited.empty_points_ =
        static_cast<int>(std::ranges::count(edited.stones_.values(), Mark::none));
    edited.last_move_.reset();
    *this = std::move(edited);
}

void Position::apply_edit(std::string_view word) {
    if (word == "to-move:1" || word == "to-move:2") {
        mover_ = word.back() - '1';
        return;
    }
    if (!word.starts_with("x:") && !word.starts_with("o:") && !word.starts_with(".:")) {
        throw Error(say("{0} is not an edit such as x:c4 or to-move:2", quote(word)));
    }
    const Cell point = parse(word.substr(2));
    if (!stones_.contains(point)) throw Error(say("{0} is off the board", point_name(point)));
    stones_[point] = static_cast<Mark>(word.front());
}

TextBoard Position::text_board() const {
    TextBoard board{.rows = text_rows(stones_)};
    for (int index = 0; index < stones_.size().width; ++index) {
        board.column_labels.push_back(std::to_string(index + 1));
        board.row_labels.push_back(letters(index));
    }
    return board;
}

}  // namespace parlour::gomoku
