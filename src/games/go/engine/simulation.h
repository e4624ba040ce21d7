#pragma once

#include "games/go/engine/features.h"
#include "games/go/rules.h"
#include "search/mcts.h"

namespace parlour::go {

/// Go as the computer imagines it: played on until only eyes are left, and scored by area.
class Simulation {
public:
    static constexpr int move_limit = goban::spot_count;
    static constexpr search::TreePolicy tree_policy{.ripe_visits = 5};

    explicit Simulation(const Position& position);
    /// `head_start` is what Black has besides its area: as a rule, minus the komi.
    Simulation(const goban::Chains& board, double head_start, Weights weights)
        : board_(board), head_start_(head_start), weights_(weights) {}

    [[nodiscard]] Seat mover() const { return board_.mover(); }
    [[nodiscard]] search::Candidates candidates() const;
    void play(goban::Spot move) { board_.play(move); }
    double play_out(Random& random, search::Trace& trace);

    /// Black's, from 0 to 1, after a playout.
    [[nodiscard]] double reward() const;

    [[nodiscard]] const goban::Chains& board() const { return board_; }
    /// After a playout: the seat that holds this spot, or `vacant`.
    [[nodiscard]] int owner(goban::Spot spot) const;
    /// What Black leads by, in points and with komi, if it holds `area_lead` more of the board.
    [[nodiscard]] double blacks_lead(int area_lead) const { return area_lead + head_start_; }

private:
    goban::Chains board_;
    double head_start_;
    Weights weights_;
};

}  // namespace parlour::go
