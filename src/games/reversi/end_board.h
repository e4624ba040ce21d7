#pragma once

#include "core/fixed_list.h"
#include "games/reversi/board.h"

namespace parlour::reversi {

/// A board for the last few moves. It looks only along the lines through the empty cells, so its
/// speed hardly depends on the size.
class EndBoard {
public:
    /// The number of a cell that was empty at the start. Better places have lower numbers.
    using Hole = int;
    /// One bit for each.
    using Holes = std::uint32_t;
    static constexpr int most_holes = 30;

    explicit EndBoard(const Board& board);

    [[nodiscard]] Cell cell_of(Hole hole) const;
    [[nodiscard]] Holes open() const { return open_; }
    [[nodiscard]] int open_count() const { return open_count_; }
    [[nodiscard]] Holes corners() const { return corners_; }
    /// The open holes of the quarters that have an odd number, where the mover may get the last.
    [[nodiscard]] Holes odd() const { return odd_ & open_; }
    /// The mover's discs less the other side's.
    [[nodiscard]] int lead() const { return lead_; }
    [[nodiscard]] std::uint64_t hash() const { return mover_ == 0 ? hash_ : ~hash_; }
    /// The holes where the mover may play.
    [[nodiscard]] Holes moves() const;

    /// Gives the number of discs turned. If that is 0, nothing has changed.
    int play(Hole hole);
    void take_back(Hole hole, int turned);
    /// It is its own undoing.
    void pass() {
        mover_ = opponent(mover_);
        lead_ = -lead_;
    }

private:
    static constexpr int stride = largest_side + 2;
    static constexpr std::int16_t nobody = 2;

    [[nodiscard]] static int square_of(Cell cell) { return (cell.y + 1) * stride + cell.x + 1; }
    [[nodiscard]] bool encloses(int square) const;
    void turn(int square);
    void toggle_hole(Hole hole);

    /// The seat on each square, with a border of nobody.
    std::array<std::int16_t, stride * stride> owners_;
    FixedList<int, most_holes> squares_;
    /// For each hole, those in the same quarter of the board.
    std::array<Holes, most_holes> quarters_{};
    /// The squares turned so far. A move turns fewer than four lines' worth.
    std::array<int, most_holes * 4 * largest_side> turned_;
    int turned_count_ = 0;
    Holes open_ = 0;
    Holes corners_ = 0;
    Holes odd_ = 0;
    int open_count_;
    Seat mover_;
    int lead_;
    std::uint64_t hash_ = 0;
};

}  // namespace parlour::reversi
