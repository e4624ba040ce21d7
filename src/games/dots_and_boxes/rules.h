#pragma once

#include "core/grid.h"
#include "core/rules.h"
#include "games/dots_and_boxes/free_lines.h"

namespace parlour::dots_and_boxes {

/// The sheet is a grid of spots, half a step apart: dots, the lines between them, and boxes.
enum class Spot { dot, across, down, box };

[[nodiscard]] constexpr Spot kind_of(Cell spot) {
    return static_cast<Spot>(spot.x % 2 + 2 * (spot.y % 2));
}

/// Joins two dots, the upper or left one first.
struct Line {
    Cell from;
    Cell to;

    /// `spot` must be that of a line.
    [[nodiscard]] static constexpr Line at(Cell spot) {
        return {{spot.x / 2, spot.y / 2}, {(spot.x + 1) / 2, (spot.y + 1) / 2}};
    }
    [[nodiscard]] constexpr Cell spot() const { return from + to; }
    /// The spots of the boxes on either side. One of them may be off the sheet.
    [[nodiscard]] constexpr std::array<Cell, 2> beside() const {
        const Cell aside{to.y - from.y, to.x - from.x};
        return {spot() - aside, spot() + aside};
    }

    bool operator==(const Line&) const = default;
};

/// A position on a square sheet of 2 to 30 dots a side.
class Position {
public:
    using Action = Line;

    explicit Position(const Start& start) : Position(start.options.integer("size")) {}
    explicit Position(int side);

    [[nodiscard]] SeatSet to_move() const { return lines_left() > 0 ? SeatSet{mover_} : SeatSet{}; }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const { return {1.0 * boxes_[0], 1.0 * boxes_[1]}; }
    [[nodiscard]] static Line parse(std::string_view text);
    [[nodiscard]] static std::string notation(Line line);
    [[nodiscard]] Refusal check(Seat seat, Line line) const;
    [[nodiscard]] std::vector<Line> legal_actions(Seat seat) const;
    [[nodiscard]] Line random_action(Seat seat, Random& random) const;
    void play(Seat seat, Line line);
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] Size dots() const { return dots_; }
    [[nodiscard]] Size spots() const { return sheet_.size(); }
    [[nodiscard]] int lines_left() const { return free_.size(); }
    [[nodiscard]] int boxes_of(Seat seat) const { return boxes_[seat]; }
    [[nodiscard]] std::optional<Line> last_line() const {
        return last_spot_ ? std::optional(Line::at(*last_spot_)) : std::nullopt;
    }
    /// Who drew the line, or owns the box, at this spot.
    [[nodiscard]] std::optional<Seat> owner(Cell spot) const {
        return sheet_[spot] >= nobody ? std::nullopt : std::optional<Seat>(sheet_[spot]);
    }
    /// How many sides of the box at this spot are drawn.
    [[nodiscard]] int sides_of(Cell box) const { return owner(box) ? 4 : sheet_[box] - nobody; }

    bool operator==(const Position&) const = default;

private:
    static constexpr std::uint8_t nobody = 2;

    /// Gives 1 if that closes the box, which may be off the sheet, and else 0.
    int add_side(Cell box, Seat seat);

    Size dots_;
    /// Each spot's owner, or else `nobody`; in an open box, that plus the sides that are drawn.
    Grid<std::uint8_t> sheet_;
    /// Rows are of odd length, so every second spot is a line's. Its number is half its index.
    FreeLines free_;
    std::array<int, 2> boxes_{};
    Seat mover_ = 0;
    std::optional<Cell> last_spot_;
};

}  // namespace parlour::dots_and_boxes
