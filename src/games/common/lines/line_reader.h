#pragma once

#include "core/fixed_list.h"
#include "games/common/lines/runs.h"

namespace parlour {

/// What wins a game of getting marks in a line, and where a mark may go.
struct LineRules {
    static constexpr int longest = 5;

    int length = longest;
    std::span<const Cell> steps = line_steps;
    Edges edges = Edges::closed;
    bool overlines_win = true;
    bool marks_fall = false;  ///< To the bottom of their column.
};

/// Reads a board as a player does. Unlike a bot's Threats it knows every rule, and is slow.
/// A question about a seat and a cell is answered as if the seat had a mark there.
class LineReader {
public:
    using Cells = std::vector<Cell>;

    /// A place where a seat could still make a winning line.
    struct Window {
        Run run;
        int marks = 0;
    };
    using WindowList = FixedList<Window, LineRules::longest * line_steps.size()>;

    LineReader(Grid<Mark> marks, LineRules rules) : marks_(std::move(marks)), rules_(rules) {}

    [[nodiscard]] const LineRules& rules() const { return rules_; }
    [[nodiscard]] const Grid<Mark>& marks() const { return marks_; }
    void put(Seat seat, Cell cell) { marks_[cell] = mark_of(seat); }
    void lift(Cell cell) { marks_[cell] = Mark::none; }

    [[nodiscard]] bool is_playable(Cell cell) const;
    /// The empty cells that pass a test, row by row.
    [[nodiscard]] Cells empty_cells(auto passes) const {
        Cells cells;
        for (const Cell cell : marks_.size()) {
            if (marks_[cell] == Mark::none && passes(cell)) cells.push_back(cell);
        }
        return cells;
    }
    [[nodiscard]] Cells playable_cells() const;

    [[nodiscard]] bool wins_at(Seat seat, Cell cell) const;
    /// Playable or not.
    [[nodiscard]] Cells winning_cells(Seat seat) const;
    /// Where the seat could win at once, if it were to move.
    [[nodiscard]] Cells wins_now(Seat seat) const;

    [[nodiscard]] WindowList windows(Seat seat, Cell cell) const;
    /// The other empty cells of those windows that lack so many marks, each once.
    [[nodiscard]] Cells gaps(Seat seat, Cell cell, int lacking) const;
    /// In how many directions there is a window with at least so many marks.
    [[nodiscard]] int directions_with(Seat seat, Cell cell, int marks) const;

    /// The most marks in an open line through the cell: one that can grow until it wins at
    /// either end. 0 if there is no room for one.
    [[nodiscard]] int open_marks(Seat seat, Cell cell, Cell step) const;
    /// In how many directions that is just `marks`.
    [[nodiscard]] int open_lines(Seat seat, Cell cell, int marks) const;
    /// Whether one more mark, near `cell` along `step`, would make an open line of so many.
    [[nodiscard]] bool can_open(Seat seat, Cell cell, Cell step, int marks) const;

private:
    class Strip;

    /// Empty beyond a closed edge.
    [[nodiscard]] std::optional<Cell> on_board(Cell cell) const;

    Grid<Mark> marks_;
    LineRules rules_;
};

}  // namespace parlour
