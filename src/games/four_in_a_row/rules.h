#pragma once

#include <bit>

#include "core/fixed_list.h"
#include "core/rules.h"
#include "games/common/lines/mark_board.h"

namespace parlour::four_in_a_row {

inline constexpr int winning_length = 4;
inline constexpr int longest_side = 30;

/// From 0 at the left.
using Column = int;

/// A position on an upright board of 4 to 30 cells a side.
class Position {
public:
    using Action = Column;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const { return board_.to_move(); }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] static Column parse(std::string_view text);
    [[nodiscard]] static std::string notation(Column column) { return std::to_string(column + 1); }
    [[nodiscard]] Refusal check(Seat seat, Column column) const;
    [[nodiscard]] FixedList<Column, longest_side> legal_actions(Seat seat) const;
    [[nodiscard]] Column random_action(Seat seat, Random& random) const;
    void play(Seat seat, Column column);
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const MarkBoard& board() const { return board_; }
    [[nodiscard]] bool vertical() const { return vertical_; }
    /// The directions in which a line wins.
    [[nodiscard]] std::span<const Cell> steps() const;
    /// How many more marks the column can take.
    [[nodiscard]] int room_in(Column column) const {
        return board_.size().height - std::bit_width(stack(0, column) | stack(1, column));
    }
    /// Where a mark comes to rest. The column must have room.
    [[nodiscard]] Cell landing(Column column) const { return {column, room_in(column) - 1}; }

    bool operator==(const Position&) const = default;

private:
    /// One seat's marks in one column, a bit each from the bottom.
    using Stack = std::uint32_t;
    /// So many empty columns lie on either side, so that no line needs a check for the edge.
    static constexpr int margin = winning_length - 1;

    [[nodiscard]] Stack stack(Seat seat, Column column) const {
        return stacks_[seat][column + margin];
    }
    void add_to_stack(Seat seat, Cell cell) {
        stacks_[seat][cell.x + margin] |= Stack{1} << (board_.size().height - 1 - cell.y);
    }
    /// Whether the seat has a line through this column.
    [[nodiscard]] bool has_line(Seat seat, Column column) const;

    MarkBoard board_;
    std::array<std::array<Stack, longest_side + 2 * margin>, 2> stacks_{};
    bool vertical_;
};

}  // namespace parlour::four_in_a_row
