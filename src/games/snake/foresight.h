#pragma once

#include "core/grid.h"
#include "games/snake/body.h"

namespace parlour::snake {

/// Everywhere that the head can get to by a shortest way, as the body moves on and makes room.
class Foresight {
public:
    Foresight(Size size, const Body& body);

    /// How many cells it can reach.
    [[nodiscard]] int room() const { return room_; }
    /// The steps to the nearest cell that the body will have left by then. From there the snake
    /// can follow its own track for ever; with no such cell it may be shut in.
    [[nodiscard]] std::optional<int> way_out() const { return way_out_; }
    /// The cells of a shortest way, up to `goal`; empty if there is none.
    [[nodiscard]] std::vector<Cell> way_to(Cell goal) const;

private:
    struct Place {
        int free_from = 0;  ///< The first step that may enter it.
        int steps = 0;      ///< 0 until it is reached.
        Cell before;
    };

    Grid<Place> places_;
    int room_ = 0;
    std::optional<int> way_out_;
};

}  // namespace parlour::snake
