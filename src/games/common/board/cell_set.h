#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/form.h"
#include "core/grid.h"

namespace parlour {

/// Some cells of a board, one bit each, so that a search moves all of them in one go.
class CellSet {
public:
    static constexpr int max_side = 60;

    /// No cell. Sets that are combined must have one size.
    explicit CellSet(Size size) : size_(size) {
        assert(size.width <= max_side && size.height <= max_side);
    }
    [[nodiscard]] static CellSet all(Size size);
    /// The cells of the board within `radius` of `centre`; with radius 0, that cell alone.
    [[nodiscard]] static CellSet around(Size size, Cell centre, int radius = 0);

    [[nodiscard]] Size size() const { return size_; }
    /// False for a cell off the board.
    [[nodiscard]] bool contains(Cell cell) const {
        return size_.contains(cell) && (rows_[cell.y] & bit(cell)) != 0;
    }
    [[nodiscard]] bool empty() const { return rows_ == Rows{}; }
    [[nodiscard]] int count() const;
    /// How many pairs of its cells share a side.
    [[nodiscard]] int links() const;
    /// Row by row.
    [[nodiscard]] std::vector<Cell> cells() const;

    void insert(Cell cell) { rows_[cell.y] |= bit(cell); }
    void erase(Cell cell) { rows_[cell.y] &= ~bit(cell); }

    /// These cells and those adjacent to them, as far as they lie in `bounds`.
    [[nodiscard]] CellSet spread_within(const CellSet& bounds) const;

    /// As rows. `signs` has one for a cell outside the set, and then one for a cell in it.
    void fields(const Form& form, std::string_view signs);

    [[nodiscard]] CellSet operator&(const CellSet& other) const;
    [[nodiscard]] CellSet operator|(const CellSet& other) const;
    [[nodiscard]] CellSet operator-(const CellSet& other) const;
    bool operator==(const CellSet&) const = default;

private:
    using Rows = std::array<std::uint64_t, max_side>;

    [[nodiscard]] static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << cell.x; }

    Size size_;
    Rows rows_{};
};

}  // namespace parlour
