#pragma once

#include "games/go/engine/simulation.h"

namespace parlour::go {

/// Who ends up with each point when a position is played out many times, either side starting.
class Survey {
public:
    /// Of so many playouts, or only a few if the thinking runs out.
    [[nodiscard]] static Survey quick(const Position& position, int playouts, Thinking& thinking);
    /// Thorough but bounded in work, and always the same for the same stones.
    [[nodiscard]] static Survey for_count(const Position& position);

    /// These give percentages.
    [[nodiscard]] int hold(Seat seat, Cell point) const;
    [[nodiscard]] int death_rate(const goban::Block& group) const;
    [[nodiscard]] int win_rate(Seat seat) const { return 100 * wins_[seat] / playouts_; }
    /// From 0 to 1.
    [[nodiscard]] double mean_reward(Seat seat) const;

    [[nodiscard]] CellSet dead_stones() const;

private:
    explicit Survey(const Position& position);
    /// Gives the number of moves that it took.
    int add_playout(Random& random);
    /// Whether more playouts could hardly change any group's fate.
    [[nodiscard]] bool is_conclusive() const;

    goban::Stones stones_;
    std::vector<goban::Block> groups_;
    Simulation start_;
    Grid<std::array<int, 3>> holds_;  ///< By Simulation::owner().
    std::array<int, 2> wins_{};
    double blacks_rewards_ = 0;
    int playouts_ = 0;
};

}  // namespace parlour::go
