#include "games/prisoner_go/hunt.h"

#include "games/common/goban/instinct.h"

namespace parlour::prisoner_go {

using namespace goban;

search::Candidate Hunt::rated_pass() const {
    constexpr float decisive = 1;
    constexpr float wasted_turn = -0.15F;
    const int own_lead = lead(mover());
    if (own_lead < 0) return {nowhere, -decisive};  // The other side would pass too.
    return {nowhere, own_lead > 0 && board_.passes() == 1 ? decisive : wasted_turn};
}

search::Candidates Hunt::candidates() const {
    if (moves_left() == 0) return {};
    search::Candidates moves = rated_moves(board_, Sacrifices::never);
    moves.push_back(rated_pass());
    return moves;
}

void Hunt::play(Spot move) {
    board_.play(move);
    --moves_left_;
}

double Hunt::play_out(Random& random, search::Trace& trace) {
    // Captures much further off are only noise.
    constexpr int horizon = 60;
    prisoner_go::play_out(board_, std::min(moves_left(), horizon), random, trace);
    const double margin = lead(black);
    return 0.5 + 0.25 * std::clamp(margin, -1.0, 1.0) + 0.25 * margin / (std::abs(margin) + 4);
}

}  // namespace parlour::prisoner_go
