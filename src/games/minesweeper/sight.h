#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "core/fixed_list.h"
#include "core/form.h"
#include "core/grid.h"
#include "core/outcome.h"

namespace parlour::minesweeper {

using Neighbours = FixedList<Cell, 8>;

[[nodiscard]] inline Neighbours neighbours(Size size, Cell cell) {
    Neighbours around;
    for (const Cell step : neighbour_offsets) {
        if (size.contains(cell + step)) around.push_back(cell + step);
    }
    return around;
}

/// Whether two cells are neighbours, or the same.
[[nodiscard]] inline bool touches(Cell one, Cell other) {
    return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
}

enum class Cover : std::uint8_t { covered, flagged, open };

struct Tile {
    Cover cover = Cover::covered;
    std::uint8_t number = 0;  ///< The mines around it, once it is open.
    bool shows_mine = false;  ///< Only when the game is over.

    bool operator==(const Tile&) const = default;
};

struct Move {
    enum class Kind { uncover, flag, chord };
    Kind kind = Kind::uncover;
    Cell cell;
};

[[nodiscard]] std::string move_name(Move move);

/// What the player sees.
struct Sight {
    Grid<Tile> tiles;
    int mine_count = 0;
    std::optional<Cell> last_cell;  ///< Where the latest action was.

    [[nodiscard]] Size size() const { return tiles.size(); }
    [[nodiscard]] bool ended() const;
    [[nodiscard]] int count(Cover cover) const;
    [[nodiscard]] Neighbours around(Cell cell, Cover cover) const;
    /// The mines less the flags, right or wrong.
    [[nodiscard]] int mines_left() const;
    /// Uncovers the cell, or takes its flag off first.
    [[nodiscard]] Move step_to_uncover(Cell cell) const;
    /// The square of the distance from the latest action.
    [[nodiscard]] int remoteness(Cell cell) const;
    /// Once the game is over every mine is a `*`, so an `F` that remains is a wrong flag.
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

}  // namespace parlour::minesweeper
