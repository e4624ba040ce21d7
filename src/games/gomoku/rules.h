#pragma once

#include "core/rules.h"
#include "games/common/lines/mark_board.h"
#include "games/gomoku/stone_lines.h"

namespace parlour::gomoku {

inline constexpr int winning_length = 5;
inline constexpr int largest_size = 30;

/// Unlike in the other games, the letter names the row and the number the column.
[[nodiscard]] std::string point_name(Cell point);

/// A position on a square board of 5 to 30 points a side.
class Position {
public:
    using Action = Cell;

    explicit Position(const Start& start);
    Position(int size, Edges edges, bool overlines_win)
        : board_({size, size}), stones_(size), edges_(edges), overlines_win_(overlines_win) {}

    [[nodiscard]] SeatSet to_move() const { return board_.to_move(); }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] static Cell parse(std::string_view text);
    [[nodiscard]] static std::string notation(Cell point) { return point_name(point); }
    [[nodiscard]] Refusal check(Seat /*seat*/, Cell point) const {
        return board_.check(point, point_name);
    }
    [[nodiscard]] std::vector<Cell> legal_actions(Seat /*seat*/) const {
        return board_.cells_with(Mark::none);
    }
    [[nodiscard]] Cell random_action(Seat seat, Random& random) const;
    void play(Seat seat, Cell point);
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const MarkBoard& board() const { return board_; }
    [[nodiscard]] Edges edges() const { return edges_; }
    /// Whether six or more in a row win too.
    [[nodiscard]] bool overlines_win() const { return overlines_win_; }
    /// The line that the seat would win with by playing on this empty point.
    [[nodiscard]] std::optional<Run> win_at(Seat seat, Cell point) const;

    bool operator==(const Position&) const = default;

private:
    MarkBoard board_;
    StoneLines stones_;
    Edges edges_;
    bool overlines_win_;
};

}  // namespace parlour::gomoku
