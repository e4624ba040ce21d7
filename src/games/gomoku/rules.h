#pragma once

#include "core/rules.h"
#include "games/common/lines.h"

namespace parlour::gomoku {

inline constexpr int winning_length = 5;

/// Unlike in the other games, the letter names the row and the number the column.
[[nodiscard]] std::string point_name(Cell point);

/// A position on a square board of 5 to 30 points a side.
class Position {
public:
    using Action = Cell;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] static Cell parse(std::string_view text);
    [[nodiscard]] static std::string notation(Cell point) { return point_name(point); }
    [[nodiscard]] Refusal check(Seat seat, Cell point) const;
    [[nodiscard]] std::vector<Cell> legal_actions(Seat seat) const;
    void play(Seat seat, Cell point);
    /// Words such as `x:c3`, `o:d4`, `.:e5` (empties the point) and `to-move:2`.
    /// Set-up stones win nothing by themselves.
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const Grid<Mark>& stones() const { return stones_; }
    [[nodiscard]] Edges edges() const { return edges_; }
    /// Whether six or more in a row win too.
    [[nodiscard]] bool overlines_win() const { return overlines_win_; }
    [[nodiscard]] std::optional<Cell> last_move() const { return last_move_; }
    /// Empty until the game is won.
    [[nodiscard]] const std::vector<Cell>& winning_line() const { return winning_line_; }
    /// The line that the seat would win with by playing on this empty point.
    [[nodiscard]] std::optional<Run> win_at(Seat seat, Cell point) const;

    bool operator==(const Position&) const = default;

private:
    void apply_edit(std::string_view word);

    Grid<Mark> stones_;
    Edges edges_;
    bool overlines_win_;
    int empty_points_;
    Seat mover_ = 0;
    std::optional<Cell> last_move_;
    std::vector<Cell> winning_line_;
};

}  // namespace parlour::gomoku
