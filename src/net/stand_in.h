#pragma once

#include "net/guest.h"
#include "table/computer_seat.h"

namespace parlour::net {

/// A computer that plays a guest's seat. It agrees to everything but a draw.
class StandIn {
public:
    /// `guest` must outlive it. A guest never learns the game's seed, so its dice come from
    /// Services::variation alone.
    StandIn(Guest& guest, Player player, Services services);

    /// Does whatever the table waits for. Call it after the guest's events, not from within one.
    void act();
    /// Why it cannot go on, if it cannot.
    [[nodiscard]] const Refusal& failure() const { return failure_; }
    /// For when the host has refused its move.
    void fail(const Message& reason) { failure_ = reason; }

private:
    [[nodiscard]] Question question(Duration time) const;
    void think(Seat seat);
    void on_answer(Seat seat, const ComputerSeat::Answer& answer);

    Guest& guest_;
    Player player_;
    Services services_;
    std::optional<ComputerSeat> computer_;
    int epoch_ = -1;
    bool told_result_ = false;
    Refusal failure_;
};

}  // namespace parlour::net
