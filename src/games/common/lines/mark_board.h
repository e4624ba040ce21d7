#pragma once

#include <optional>

#include "core/error.h"
#include "core/form.h"
#include "core/outcome.h"
#include "games/common/lines/runs.h"

namespace parlour {

/// The board of a game in which two seats take turns to add a mark, until one has a line or no
/// cell is left. The game says what counts as a line.
class MarkBoard {
public:
    explicit MarkBoard(Size size) : marks_(size, Mark::none), empty_count_(size.area()) {}

    [[nodiscard]] const Grid<Mark>& marks() const { return marks_; }
    [[nodiscard]] Size size() const { return marks_.size(); }
    [[nodiscard]] bool is_empty(Cell cell) const { return marks_[cell] == Mark::none; }
    /// Row by row.
    [[nodiscard]] std::vector<Cell> cells_with(Mark mark) const;
    [[nodiscard]] std::optional<Cell> last_move() const { return last_move_; }
    /// Empty until the game is won.
    [[nodiscard]] const std::vector<Cell>& winning_line() const { return winning_line_; }

    [[nodiscard]] SeatSet to_move() const {
        return winning_line_.empty() && empty_count_ > 0 ? SeatSet{mover_} : SeatSet{};
    }
    /// `win` is the reason to give if a seat has won.
    [[nodiscard]] std::optional<Outcome> outcome(Message win) const;
    /// Allows any empty cell.
    [[nodiscard]] Refusal check(Cell cell, std::string (*name_of)(Cell)) const;

    /// Marks an empty cell, and passes the turn.
    void place(Seat seat, Cell cell) {
        marks_[cell] = mark_of(seat);
        --empty_count_;
        last_move_ = cell;
        mover_ = opponent(seat);
    }
    /// Ends the game for the seat that placed last, with at most `most` cells of its run.
    void win_with(Run run, int most);
    /// The cell must hold a mark.
    void erase(Cell cell);
    /// Takes what parse_edit() reads. Marks that are set up win nothing by themselves.
    void edit(std::string_view text, Cell (*read_cell)(std::string_view name));

    void fields(const Form& form);

    bool operator==(const MarkBoard&) const = default;

private:
    Grid<Mark> marks_;
    int empty_count_;
    Seat mover_ = 0;
    std::optional<Cell> last_move_;
    std::vector<Cell> winning_line_;
};

}  // namespace parlour
