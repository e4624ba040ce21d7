#pragma once

#include <span>

#include "core/fixed_list.h"
#include "core/seat.h"
#include "games/morris/points.h"

namespace parlour::morris {

inline constexpr int men_per_seat = 9;
/// A seat with this many men may fly, and one with fewer has lost.
inline constexpr int fewest_men = 3;
/// This many slides, flights and passes with no removal draw the game.
inline constexpr int most_idle_moves = 100;

struct Variant {
    bool flying = true;
    bool blocked_passes = false;
    bool mills_protected = true;

    bool operator==(const Variant&) const = default;
};

struct Move {
    enum class Kind : std::int8_t { place, shift, remove, pass };
    Kind kind;
    Point from;   ///< Only for a shift, which is a slide or a flight.
    Point point;  ///< Where a man arrives, or is removed.

    [[nodiscard]] static constexpr Move place(Point to) { return {Kind::place, 0, to}; }
    [[nodiscard]] static constexpr Move shift(Point from, Point to) {
        return {Kind::shift, from, to};
    }
    [[nodiscard]] static constexpr Move remove(Point man) { return {Kind::remove, 0, man}; }
    [[nodiscard]] static constexpr Move pass() { return {Kind::pass, 0, 0}; }

    bool operator==(const Move&) const = default;
};

/// The most there can be is three flying men against three.
inline constexpr int most_moves = fewest_men * (point_count - 2 * fewest_men);
using Moves = FixedList<Move, most_moves>;

/// The first two are losses for the seat to move, and the last two draws.
enum class Ending { none, too_few_men, blocked, repetition, no_progress };

/// The men and whose turn it is: a small value that both the rules and the search build on.
class Board {
public:
    /// Equal exactly for equal boards of one variant.
    using Key = std::uint64_t;

    explicit Board(Variant variant) : variant_(variant) {}
    /// After the placing, with the first seat to move.
    Board(Variant variant, Points first, Points second)
        : variant_(variant),
          men_{first, second},
          in_hand_{},
          men_left_{first.size(), second.size()} {}

    [[nodiscard]] Variant variant() const { return variant_; }
    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] bool removal_due() const { return removal_due_; }
    [[nodiscard]] Points men(Seat seat) const { return men_[seat]; }
    [[nodiscard]] Points vacant() const { return all_points - men_[0] - men_[1]; }
    [[nodiscard]] int in_hand(Seat seat) const { return in_hand_[seat]; }
    /// On the board and in hand.
    [[nodiscard]] int men_left(Seat seat) const { return men_left_[seat]; }
    [[nodiscard]] bool flies(Seat seat) const {
        return variant_.flying && in_hand(seat) == 0 && men_left(seat) == fewest_men;
    }
    /// Where the mover's man could go, once placing is over.
    [[nodiscard]] Points destinations(Point from) const {
        return flies(mover_) ? vacant() : adjacent[from] & vacant();
    }
    /// The men that a mill of the mover's could take.
    [[nodiscard]] Points removable() const;
    [[nodiscard]] bool is_blocked() const;
    [[nodiscard]] Key key() const;
    /// Whether this board counts towards a draw: placing is over, and no removal is due.
    [[nodiscard]] bool is_settled() const { return in_hand(1) == 0 && !removal_due_; }
    /// `trail` has the keys of the settled boards since the last removal, this one included.
    [[nodiscard]] Ending ending(std::span<const Key> trail) const;

    /// The game must not be over.
    [[nodiscard]] Moves moves() const;
    /// Whether the mover's placement or shift would complete a line.
    [[nodiscard]] bool closes_mill(Move move) const;
    /// `move` must be legal.
    void play(Move move);

    bool operator==(const Board&) const = default;

private:
    [[nodiscard]] Points men_after(Move move) const;

    Variant variant_;
    bool removal_due_ = false;
    Seat mover_ = 0;
    std::array<Points, 2> men_{};
    std::array<int, 2> in_hand_{men_per_seat, men_per_seat};
    std::array<int, 2> men_left_{men_per_seat, men_per_seat};
};

}  // namespace parlour::morris
