#pragma once

#include <optional>

#include "core/seat.h"
#include "games/quixo/tray.h"

namespace parlour::quixo {

/// 0 for the crosses and 1 for the circles.
using Team = int;

[[nodiscard]] constexpr Team team_of(Seat seat) {
    return seat % 2;
}
/// Only with four seats.
[[nodiscard]] constexpr Seat partner_of(Seat seat) {
    return (seat + 2) % 4;
}

/// What the cubes show, and whose turn it is.
class Board {
public:
    Board(int side, int seat_count) : tray_(&Tray::of_side(side)), seat_count_(seat_count) {}

    [[nodiscard]] const Tray& tray() const { return *tray_; }
    [[nodiscard]] int seat_count() const { return seat_count_; }
    [[nodiscard]] bool has_partners() const { return seat_count_ > 2; }
    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] Cubes marks(Team team) const { return marks_[team]; }
    /// The marked cubes that this seat alone may take.
    [[nodiscard]] Cubes cubes_of(Seat seat) const {
        return marks_[team_of(seat)] & (seat < 2 ? ~later_dots_ : later_dots_);
    }
    /// Empty for a blank cube.
    [[nodiscard]] std::optional<Seat> owner(Cell cell) const {
        for (Seat seat = 0; seat < seat_count_; ++seat) {
            if ((cubes_of(seat) & cube_at(cell)) != 0) return seat;
        }
        return std::nullopt;
    }
    [[nodiscard]] Cubes blanks_on_rim() const { return tray_->rim() & ~(marks_[0] | marks_[1]); }
    [[nodiscard]] Cubes takeable(Seat seat) const {
        return blanks_on_rim() | (tray_->rim() & cubes_of(seat));
    }
    /// A line made for the other side outranks one's own, so the team to move is asked first.
    [[nodiscard]] std::optional<Team> winner() const {
        for (const Team team : {team_of(mover_), team_of(mover_ + 1)}) {
            if (tray_->has_line(marks_[team])) return team;
        }
        return std::nullopt;
    }

    /// The cube must be one that the mover may take.
    void play(const Push& push, bool dot_to_partner) {
        for (Cubes& marks : marks_) marks = push.slide(marks);
        marks_[team_of(mover_)] |= cube_at(push.to);
        later_dots_ = push.slide(later_dots_);
        if ((mover_ >= 2) != dot_to_partner) later_dots_ |= cube_at(push.to);
        pass();
    }
    void pass() { mover_ = mover_ + 1 == seat_count_ ? 0 : mover_ + 1; }

    /// Turns a cube outside play; without an owner, to its blank side.
    void set_up(Cell cell, std::optional<Seat> new_owner) {
        for (Cubes& marks : marks_) marks &= ~cube_at(cell);
        later_dots_ &= ~cube_at(cell);
        if (!new_owner) return;
        marks_[team_of(*new_owner)] |= cube_at(cell);
        if (*new_owner >= 2) later_dots_ |= cube_at(cell);
    }
    void give_turn_to(Seat seat) { mover_ = seat; }

    bool operator==(const Board&) const = default;

private:
    const Tray* tray_;
    std::array<Cubes, 2> marks_{};
    Cubes later_dots_ = 0;  ///< The cubes whose dot points at the third or the fourth seat.
    int seat_count_;
    Seat mover_ = 0;
};

}  // namespace parlour::quixo
