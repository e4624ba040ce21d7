#pragma once

#include <array>
#include <bit>
#include <climits>
#include <cstdint>

#include "games/four_in_a_row/rules.h"

namespace parlour::four_in_a_row {

/// Sets of cells, one bit each: column by column from the left, and each from the bottom up. Every
/// column has a spare bit on top, its lid, which stops lines and carries from running into the
/// next.
using NarrowBits = std::uint64_t;
__extension__ using WideBits = unsigned __int128;

template <class Bits>
[[nodiscard]] constexpr bool fits_in(Size size) {
    return size.width * (size.height + 1) <= int{sizeof(Bits) * CHAR_BIT};
}

[[nodiscard]] inline int count_of(NarrowBits cells) {
    return std::popcount(cells);
}
[[nodiscard]] inline int count_of(WideBits cells) {
    return count_of(static_cast<NarrowBits>(cells)) +
           count_of(static_cast<NarrowBits>(cells >> 64));
}
template <class Bits>
[[nodiscard]] Bits first_of(Bits cells) {
    return cells & -cells;
}

/// A game that is not over.
template <class Bits>
struct BitPosition {
    Bits own;  ///< The discs of the seat to move.
    Bits filled;
    /// The empty cells in which each seat would make four.
    Bits own_threats;
    Bits their_threats;
    int empties;
};

/// What depends on the rack's size and rule alone. The functions on sets are free of branches, so
/// that a loop over the columns compiles to vector code.
template <class Bits>
class BitRack {
public:
    /// The most that fit, since a column takes at least five bits.
    static constexpr int most_columns = sizeof(Bits) * 2;

    BitRack(Size size, bool vertical)
        : size_(size), stride_(size.height + 1), vertical_(vertical ? ~Bits{0} : 0) {
        for (Column column = 0; column < size.width; ++column) {
            bottom_ |= cell(column, 0);
            columns_[column] = cell(column, size.height) - cell(column, 0);
        }
        lids_ = bottom_ << size.height;
        cells_ = lids_ - bottom_;
        for (int row = size.height - 1; row >= 0; row -= 2) upper_ |= bottom_ << row;
        count_lines();
    }

    [[nodiscard]] BitPosition<Bits> read(const Position& position) const {
        const Mark mover = mark_of(position.to_move().first());
        Bits own = 0;
        Bits filled = 0;
        for (const Cell place : size_) {
            const Mark mark = position.board().marks()[place];
            const Bits bit = cell(place.x, size_.height - 1 - place.y);
            if (mark != Mark::none) filled |= bit;
            if (mark == mover) own |= bit;
        }
        const Bits empty = cells_ & ~filled;
        return {own, filled, threats(own) & empty, threats(own ^ filled) & empty, count_of(empty)};
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Bits cells() const { return cells_; }
    /// Empty beyond the last column.
    [[nodiscard]] Bits column(Column column) const { return columns_[column]; }
    /// The top row, and every second one below it.
    [[nodiscard]] Bits upper_rows() const { return upper_; }
    /// Of the first cell in the set.
    [[nodiscard]] Column column_of(Bits cells) const { return index_of(cells) / stride_; }
    [[nodiscard]] int lines_through(Bits cell) const { return lines_through_[index_of(cell)]; }

    [[nodiscard]] Bits playable(Bits filled) const { return (filled + bottom_) & cells_; }
    /// The whole column that holds a cell, or nothing for no cell.
    [[nodiscard]] Bits column_around(Bits cell) const {
        const Bits lid = (cells_ + cell) & lids_;
        return lid - (lid >> size_.height);
    }
    /// Each column from the bottom up to the lowest of `stops`, that one included.
    [[nodiscard]] Bits up_to(Bits stops) const {
        stops |= lids_;
        return (stops - bottom_) ^ stops;
    }
    [[nodiscard]] Bits mirrored(Bits cells) const {
        Bits image = 0;
        for (Column column = 0; column < size_.width; ++column, cells >>= stride_) {
            image = image << stride_ | (cells & (columns_[0] << 1 | 1));
        }
        return image;
    }

    /// The places that complete four with `discs`. Some may be filled, or off the rack.
    [[nodiscard]] Bits threats(Bits discs) const {
        return (discs << 1 & discs << 2 & discs << 3 & vertical_) | gaps(discs, stride_ - 1) |
               gaps(discs, stride_) | gaps(discs, stride_ + 1);
    }
    /// The first cell of each line of four within `cells`.
    [[nodiscard]] Bits fours(Bits cells) const {
        return (starts(cells, 1) & vertical_) | starts(cells, stride_ - 1) |
               starts(cells, stride_) | starts(cells, stride_ + 1);
    }
    /// Every cell of those lines.
    [[nodiscard]] Bits on_fours(Bits cells) const {
        return (lines(cells, 1) & vertical_) | lines(cells, stride_ - 1) | lines(cells, stride_) |
               lines(cells, stride_ + 1);
    }
    /// The moves after which the seat with these threats cannot win at once.
    [[nodiscard]] Bits safe_moves(Bits filled, Bits threats) const {
        const Bits moves = playable(filled);
        const Bits blocks = moves & threats;
        const Bits forced = blocks == first_of(blocks) ? blocks : 0;
        return (blocks == 0 ? moves : forced) & ~(threats >> 1);
    }

private:
    [[nodiscard]] Bits cell(Column column, int row) const {
        return Bits{1} << (column * stride_ + row);
    }
    [[nodiscard]] static int index_of(Bits cells) { return count_of(first_of(cells) - 1); }

    // `step` is the distance between the bits of neighbours on a line.
    [[nodiscard]] static Bits starts(Bits cells, int step) {
        const Bits twos = cells & cells >> step;
        return twos & twos >> 2 * step;
    }
    [[nodiscard]] static Bits lines(Bits cells, int step) {
        const Bits firsts = starts(cells, step);
        const Bits halves = firsts | firsts << step;
        return halves | halves << 2 * step;
    }
    [[nodiscard]] static Bits gaps(Bits discs, int step) {
        const Bits one_before = discs << step;
        const Bits one_after = discs >> step;
        const Bits two_before = (discs & one_before) << step;
        const Bits two_after = (discs & one_after) >> step;
        return (two_before & (two_before << step | one_after)) |
               (two_after & (two_after >> step | one_before));
    }

    void count_lines() {
        for (const int step : {1, stride_ - 1, stride_, stride_ + 1}) {
            if (step == 1 && vertical_ == 0) continue;
            for (Bits firsts = starts(cells_, step); firsts != 0; firsts &= firsts - 1) {
                for (int along = 0; along < winning_length; ++along) {
                    ++lines_through_[index_of(firsts) + along * step];
                }
            }
        }
    }

    Size size_;
    int stride_;
    Bits vertical_;  ///< All ones if four down a column win.
    Bits bottom_ = 0;
    Bits lids_ = 0;
    Bits cells_ = 0;
    Bits upper_ = 0;
    std::array<Bits, most_columns> columns_{};
    std::array<std::uint8_t, sizeof(Bits) * CHAR_BIT> lines_through_{};
};

}  // namespace parlour::four_in_a_row
