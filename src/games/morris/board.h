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
/// So does one board that stands this many times.
inline constexpr int drawing_repetitions = 3;

struct Variant {
    bool flying = true;
    bool blocked_passes = false;
    bool mills_protected = true;

    bool operator==(const Variant&) const = default;
};

/// Aligned, so that it is passed and copied as one word.
struct alignas(4) Move {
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

/// The most there can be is three flying men against a side with all its men in hand.
inline constexpr int most_moves = fewest_men * (point_count - fewest_men);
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
    Board(Variant variant, Points first, Points second) : Board(variant, {first, second}, {}, 0) {}
    Board(Variant variant, std::array<Points, 2> men, std::array<int, 2> in_hand, Seat mover)
        : variant_(variant),
          mover_(mover),
          men_(men),
          in_hand_(in_hand),
          men_left_{men[0].size() + in_hand[0], men[1].size() + in_hand[1]} {}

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
    [[nodiscard]] bool is_blocked() const {
        if (removal_due_ || in_hand(mover_) > 0 || flies(mover_)) return false;
        return (next_to(men(mover_)) & vacant()).empty();
    }
    [[nodiscard]] Key key() const {
        constexpr int hand_bits = 4;
        Key key = Key{men_[0].bits} << point_count | men_[1].bits;
        for (const int count : in_hand_) key = key << hand_bits | count;
        return key << 2 | mover_ << 1 | (removal_due_ ? 1 : 0);
    }
    /// Whether either seat has a man in hand.
    [[nodiscard]] bool is_placing() const { return (in_hand(0) | in_hand(1)) != 0; }
    /// Whether this board counts towards a draw: placing is over, and no removal is due.
    [[nodiscard]] bool is_settled() const { return !is_placing() && !removal_due_; }
    /// `trail` has the keys of the settled boards since the last removal, this one included.
    [[nodiscard]] Ending ending(std::span<const Key> trail) const;
    /// The same, for a trail of this length in which this board is known to be repeated or not.
    [[nodiscard]] Ending ending(int trail_length, bool is_repeated) const {
        if (removal_due_) return Ending::none;
        if (men_left(mover_) < fewest_men) return Ending::too_few_men;
        if (!variant_.blocked_passes && is_blocked()) return Ending::blocked;
        if (is_repeated) return Ending::repetition;
        // The trail's first board stood before any of the idle moves.
        return trail_length > most_idle_moves ? Ending::no_progress : Ending::none;
    }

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

inline Points Board::men_after(Move move) const {
    const Points leaving = move.kind == Move::Kind::shift ? Points::of(move.from) : Points{};
    return (men(mover_) - leaving) | Points::of(move.point);
}

inline bool Board::closes_mill(Move move) const {
    const Points after = men_after(move);
    const auto& [across, down] = lines_through[move.point];
    return after.contains(across) || after.contains(down);
}

inline void Board::play(Move move) {
    const Seat other = opponent(mover_);
    if (move.kind == Move::Kind::remove) {
        men_[other] -= Points::of(move.point);
        --men_left_[other];
        removal_due_ = false;
    } else if (move.kind != Move::Kind::pass) {
        // Only in a position that was set up can there be no man to remove.
        removal_due_ = closes_mill(move) && !men_[other].empty();
        men_[mover_] = men_after(move);
        if (move.kind == Move::Kind::place) --in_hand_[mover_];
    }
    if (!removal_due_) mover_ = other;
}

}  // namespace parlour::morris
