#pragma once

#include "core/form.h"
#include "core/rules.h"
#include "games/common/lines/mark_board.h"

namespace parlour::tricky_five {

inline constexpr int winning_length = 5;
inline constexpr int longest_side = 30;

/// How many marks a move costs, by the length of the longest line through it.
[[nodiscard]] constexpr int erasures_for(int length) {
    return length == 3 || length == 4 ? length - 2 : 0;
}

/// What one move has cost its seat.
struct Penalty {
    std::vector<Cell> line;    ///< The three or four that were made.
    std::vector<Cell> erased;  ///< As they were drawn.

    bool operator==(const Penalty&) const = default;
};

/// All of a position but the chance that is still to come.
struct Sight {
    MarkBoard board;
    std::array<Penalty, 2> penalties;  ///< For each seat's latest move.

    [[nodiscard]] bool ended() const { return board.to_move().empty(); }
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);
    bool operator==(const Sight&) const = default;
};

/// A position on a square board of 5 to 30 cells a side.
class Position {
public:
    using Action = Cell;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const { return sight_.board.to_move(); }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] static Cell parse(std::string_view text);
    [[nodiscard]] static std::string notation(Cell cell) { return cell_name(cell); }
    [[nodiscard]] Refusal check(Seat seat, Cell cell) const;
    [[nodiscard]] std::vector<Cell> legal_actions(Seat seat) const;
    void play(Seat seat, Cell cell);
    void edit(std::string_view text);
    [[nodiscard]] Sight observe(Viewer /*viewer*/) const { return sight_; }

    bool operator==(const Position&) const = default;

private:
    std::vector<Cell> erase_at_random(Seat seat, int count);

    Sight sight_;
    Random random_;
};

}  // namespace parlour::tricky_five
