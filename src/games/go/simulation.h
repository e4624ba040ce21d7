#pragma once

#include "games/common/goban/playout.h"
#include "games/go/rules.h"

namespace parlour::go {

/// Go as the computer imagines it: played on until only eyes are left, and scored by area.
class Simulation {
public:
    static constexpr int move_limit = goban::spot_count;

    explicit Simulation(const Position& position);

    [[nodiscard]] Seat mover() const { return board_.mover(); }
    [[nodiscard]] search::Candidates candidates() const;
    void play(goban::Spot move) { board_.play(move); }
    double play_out(Random& random, search::Trace& trace);

    [[nodiscard]] const goban::Chains& board() const { return board_; }
    /// After a playout: the seat that holds this spot, or `vacant`.
    [[nodiscard]] int owner(goban::Spot spot) const;
    /// What Black leads by, in points and with komi, if it holds `area_lead` more of the board.
    [[nodiscard]] double blacks_lead(int area_lead) const { return area_lead + head_start_; }

private:
    goban::Chains board_;
    double head_start_;
};

}  // namespace parlour::go
