#pragma once

#include "games/filler/map.h"

namespace parlour::filler {

/// One round's map, and who owns what of it.
class Board {
public:
    /// Each seat owns the patch at its corner. Throws Error if two corners lie in one patch.
    Board(Map map, int seat_count);

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] Size size() const { return map_.size(); }
    [[nodiscard]] int seat_count() const { return seat_count_; }
    [[nodiscard]] Cell corner(Seat seat) const { return corner_of(seat, seat_count_, size()); }

    /// Empty for a cell that is unowned, or off the board.
    [[nodiscard]] std::optional<Seat> owner(Cell cell) const {
        return owners_.contains(cell) ? owners_[cell] : std::nullopt;
    }
    [[nodiscard]] Hue hue_at(Cell cell) const;
    [[nodiscard]] Hue hue_of(Seat seat) const { return hues_[seat]; }
    [[nodiscard]] int cells_of(Seat seat) const { return cells_[seat]; }
    [[nodiscard]] int unowned_cells() const;

    /// The cells that the seat would absorb with this colour.
    [[nodiscard]] std::vector<Cell> gains(Seat seat, Hue hue) const;
    /// Returns the cells that were absorbed.
    std::vector<Cell> flood(Seat seat, Hue hue);

    bool operator==(const Board&) const = default;

private:
    Map map_;
    Grid<std::optional<Seat>> owners_;
    int seat_count_;
    PerSeat<Hue> hues_{};
    PerSeat<int> cells_{};
};

}  // namespace parlour::filler
