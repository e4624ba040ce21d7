#include "games/go/engine/simulation.h"

#include "games/common/goban/instinct.h"
#include "games/go/engine/impulses.h"
#include "games/go/engine/prior.h"

namespace parlour::go {
namespace {

using namespace goban;

/// A score by territory is the score by area, less one for each stone that the side has played.
double blacks_head_start(const Position& position) {
    const double komi = 1.0 * position.terms().komi / whole_point;
    if (position.terms().scoring == Scoring::area) return -komi;
    const Board& board = position.board();
    const auto played = [&](Seat seat) {
        return static_cast<double>(std::ranges::count(board.stones().values(), mark_of(seat)) +
                                   board.prisoners(opponent(seat)));
    };
    // From here on the mover plays as many as the other side, or one more.
    const double still_to_play = board.mover() == black ? 0.5 : -0.5;
    return played(white) - played(black) - still_to_play - komi;
}

}  // namespace

Simulation::Simulation(const Position& position)
    : Simulation(Chains(position.board()), blacks_head_start(position), learnt_weights()) {
    if (position.crosses()) board_.close_captured_points(position.crosses()->captors());
}

search::Candidates Simulation::candidates() const {
    if (board_.passes() >= 2) return {};
    search::Candidates moves = rated_moves(board_, Sacrifices::to_kill);
    apply_prior(moves, board_, weights_);
    // With few moves left, each of them may do harm.
    constexpr int few = 4;
    if (moves.size() < few) moves.push_back({nowhere, -0.1F});
    return moves;
}

int Simulation::owner(Spot spot) const {
    if (board_.at(spot) != vacant) return board_.at(spot);
    if (board_.captor(spot) != vacant) return board_.captor(spot);
    const bool by_black = board_.count_beside(spot, black) > 0;
    const bool by_white = board_.count_beside(spot, white) > 0;
    if (by_black == by_white) return vacant;
    return by_black ? black : white;
}

double Simulation::play_out(Random& random, search::Trace& trace) {
    // Only a cycle of kos goes on for longer.
    const int most_moves = 3 * board_.size().area();
    for (int played = 0, passes = 0; played < most_moves && passes < 2; ++played) {
        const Spot move = draw_impulse(board_, weights_, random).move;
        passes = move == nowhere ? passes + 1 : 0;
        if (move != nowhere) trace.push_back({move, board_.mover()});
        board_.play(move);
    }
    return reward();
}

double Simulation::reward() const {
    const int area = board_.size().area();
    std::array<int, 3> held{};
    for (const Cell point : board_.size()) ++held[owner(spot_of(point))];
    const double lead = blacks_lead(held[black] - held[white]);
    // The margin counts a little, so that play stays sound when far ahead or behind.
    const double victory = std::clamp(2 * lead, -1.0, 1.0);
    const double margin = lead / (std::abs(lead) + area / 4.0);
    return 0.5 + 0.35 * victory + 0.15 * margin;
}

}  // namespace parlour::go
