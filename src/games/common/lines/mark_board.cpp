#include "games/common/lines/mark_board.h"

#include <algorithm>

#include "games/common/board/edits.h"

namespace parlour {

std::vector<Cell> MarkBoard::cells_with(Mark mark) const {
    std::vector<Cell> cells;
    cells.reserve(mark == Mark::none ? empty_count_ : size().area() - empty_count_);
    for (const Cell cell : size()) {
        if (marks_[cell] == mark) cells.push_back(cell);
    }
    return cells;
}

std::optional<Outcome> MarkBoard::outcome(Message win) const {
    if (!winning_line_.empty()) return Outcome{{opponent(mover_)}, std::move(win)};
    if (empty_count_ == 0) return Outcome{{}, say("the board is full")};
    return std::nullopt;
}

Refusal MarkBoard::check(Cell cell, std::string (*name_of)(Cell)) const {
    if (!marks_.contains(cell)) return say("{0} is off the board", name_of(cell));
    if (!is_empty(cell)) return say("{0} is already taken", name_of(cell));
    return allowed;
}

void MarkBoard::win_with(Run run, int most) {
    winning_line_ = run.cells(size());
    // What is kept includes the winning move.
    while (std::ssize(winning_line_) > most && winning_line_.back() != last_move_) {
        winning_line_.pop_back();
    }
    while (std::ssize(winning_line_) > most) winning_line_.erase(winning_line_.begin());
}

void MarkBoard::erase(Cell cell) {
    marks_[cell] = Mark::none;
    ++empty_count_;
}

void MarkBoard::edit(std::string_view text, Cell (*read_cell)(std::string_view name)) {
    const Edit changes = parse_edit(text, size(), read_cell);
    for (const auto& [cell, mark] : changes.marks) marks_[cell] = mark;
    mover_ = changes.mover.value_or(mover_);
    empty_count_ = static_cast<int>(std::ranges::count(marks_.values(), Mark::none));
    last_move_.reset();
}

void MarkBoard::fields(const Form& form) {
    auto rows = text_rows(marks_);
    form["board"].rows(rows, ".xo", size(), size());
    for (const Cell cell : size()) marks_[cell] = static_cast<Mark>(rows[cell.y][cell.x]);
    empty_count_ = static_cast<int>(std::ranges::count(marks_.values(), Mark::none));
    form["mover"].seat(mover_, 2);
    form["last_move"].optional(last_move_,
                               [this](const Form& last, Cell& cell) { last.cell(cell, size()); });
    form["winning_line"].cells(winning_line_, size(), 0, size().width);
}

}  // namespace parlour
