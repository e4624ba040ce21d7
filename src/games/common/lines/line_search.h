#pragma once

#include <optional>

#include "games/common/lines/threats.h"
#include "search/value.h"

/// What the computer players of the line games share.
namespace parlour {

/// Keeps the best-rated of the moves that it is offered, best first; of equals, the earliest.
class Shortlist {
public:
    static constexpr int capacity = 14;
    using Moves = FixedList<int, capacity>;

    explicit Shortlist(int most = capacity) : most_(most) {}

    /// A move that is rated 0 or less is left out.
    void offer(int move, int rating) {
        // An insertion sort, since on a large board nearly every move fails this test.
        if (rating <= to_beat_) return;
        moves_.truncate(most_ - 1);
        moves_.push_back(move);
        int at = moves_.size() - 1;
        for (; at > 0 && ratings_[at - 1] < rating; --at) {
            moves_[at] = moves_[at - 1];
            ratings_[at] = ratings_[at - 1];
        }
        moves_[at] = move;
        ratings_[at] = rating;
        if (moves_.size() == most_) to_beat_ = ratings_[most_ - 1];
    }

    [[nodiscard]] const Moves& moves() const { return moves_; }

private:
    int most_;
    int to_beat_ = 0;
    Moves moves_;
    std::array<int, capacity> ratings_{};
};

/// The part of a Searchable board that is the same wherever seats take turns to add a mark.
class LineSearchBoard {
public:
    using Move = int;
    using Moves = Shortlist::Moves;
    struct Undo {};

    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] std::uint64_t hash() const { return threats_.hash() + mover_; }
    [[nodiscard]] const Threats& threats() const { return threats_; }

protected:
    /// The game must not be over.
    LineSearchBoard(Threats threats, Seat mover) : threats_(std::move(threats)), mover_(mover) {}

    [[nodiscard]] Seat waiting() const { return opponent(mover_); }
    [[nodiscard]] bool won() const { return won_; }
    /// Set if the last mark won, or filled the board.
    [[nodiscard]] std::optional<search::Value> ending() const {
        if (won_) return -search::win;
        if (threats_.mark_count() == threats_.area()) return 0;
        return std::nullopt;
    }
    /// By how much the mover's live windows outweigh the other seat's.
    [[nodiscard]] search::Value lead(Weights movers, Weights others) const {
        return movers.of(threats_.total(mover_)) - others.of(threats_.total(waiting()));
    }

    void place(int cell) {
        won_ = threats_.wins_at(mover_, cell);
        threats_.put(mover_, cell);
        mover_ = waiting();
    }
    void lift(int cell) {
        mover_ = waiting();
        threats_.take_away(mover_, cell);
        won_ = false;
    }

    Threats threats_;

private:
    Seat mover_;
    bool won_ = false;
};

}  // namespace parlour
