#pragma once

#include "games/prisoner_go/playout.h"
#include "games/prisoner_go/rules.h"

namespace parlour::prisoner_go {

/// The game as the computer imagines it: played on for a while, and scored by prisoners.
class Hunt {
public:
    static constexpr int move_limit = goban::spot_count;

    explicit Hunt(const Position& position)
        : board_(position.board()), moves_left_(position.moves_left()) {}

    [[nodiscard]] Seat mover() const { return board_.mover(); }
    [[nodiscard]] search::Candidates candidates() const;
    void play(goban::Spot move);
    double play_out(Random& random, search::Trace& trace);

    [[nodiscard]] const goban::Chains& board() const { return board_; }
    [[nodiscard]] int moves_left() const { return board_.passes() >= 2 ? 0 : moves_left_; }
    [[nodiscard]] int lead(Seat seat) const {
        return board_.prisoners(seat) - board_.prisoners(opponent(seat));
    }
    [[nodiscard]] search::Candidate rated_pass() const;

private:
    goban::Chains board_;
    int moves_left_;
};

}  // namespace parlour::prisoner_go
