#pragma once

#include "core/error.h"
#include "core/outcome.h"
#include "games/common/goban/groups.h"

namespace parlour::goban {

/// Stones that are placed in turn and captured, with the bans on suicide and on simple ko.
class Board {
public:
    explicit Board(int side) : stones_({side, side}, Mark::none), groups_(size()) {}

    [[nodiscard]] Size size() const { return stones_.size(); }
    [[nodiscard]] const Stones& stones() const { return stones_; }
    [[nodiscard]] Seat mover() const { return mover_; }
    /// The stones that this seat has taken.
    [[nodiscard]] int prisoners(Seat seat) const { return prisoners_[seat]; }
    /// How many of the latest moves were passes.
    [[nodiscard]] int passes() const { return passes_; }
    /// Where the mover may not take back.
    [[nodiscard]] std::optional<Cell> ko() const { return ko_; }
    [[nodiscard]] Move last_move() const { return last_move_; }
    [[nodiscard]] const std::vector<Cell>& last_captured() const { return last_captured_; }
    /// In no order.
    [[nodiscard]] std::span<const std::int16_t> vacant_spots() const {
        return groups_.vacant_spots();
    }

    /// For the mover's stone on a point of the board.
    [[nodiscard]] Refusal check(Cell point) const;
    /// The same, without the reason.
    [[nodiscard]] bool allows(Cell point) const {
        return stones_[point] == Mark::none && point != ko_ && !is_suicide(point);
    }
    /// The stones that the mover would take by playing on this empty point.
    [[nodiscard]] std::vector<Cell> captives(Cell point) const;
    /// `move` must be legal.
    void play(Move move) { move ? play(*move) : pass(); }
    void play(Cell point);
    void pass();
    /// After a stone that check() would refuse: its group is lost if it has no liberty.
    void take_if_suicide(Cell stone);

    /// Puts or removes a stone outside play, and so captures nothing.
    void set_up(Cell point, Mark mark);
    void set_prisoners(Seat seat, int count) { prisoners_[seat] = count; }
    /// Has `seat` move next, as if no move or pass had gone before.
    void start_with(Seat seat);

    /// With the prisoners as a note.
    [[nodiscard]] TextBoard text_board() const;

    bool operator==(const Board&) const = default;

private:
    [[nodiscard]] bool is_suicide(Cell point) const {
        return groups_.is_suicide(spot_of(point), mover_);
    }
    void place(Cell point, Mark mark);
    /// Takes this stone's group off, and adds its points to `lifted`.
    void lift(Cell stone, std::vector<Cell>& lifted);
    /// For the stone that was just played.
    void capture_around(Cell point, unsigned smothered_sides);

    Stones stones_;
    Groups groups_;
    Seat mover_ = black;
    std::array<int, 2> prisoners_{};
    int passes_ = 0;
    std::optional<Cell> ko_;
    Move last_move_;
    std::vector<Cell> last_captured_;
};

}  // namespace parlour::goban
