#include "games/go/appraise.h"

#include "games/common/goban/chances.h"
#include "games/go/engine/simulation.h"

namespace parlour::go {
namespace {

using namespace goban;

constexpr double scale = 0.35;

double blacks_margin(const Simulation& ended) {
    std::array<int, 3> held{};
    for (const Cell point : ended.board().size()) ++held[ended.owner(spot_of(point))];
    return ended.blacks_lead(held[black] - held[white]);
}

Action action_at(int move) {
    if (move == nowhere) return {Action::Kind::pass};
    return {Action::Kind::stone, cell_of(static_cast<Spot>(move))};
}

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Seat seat = position.to_move().first();
    if (position.in_reckoning()) {
        // Play may be resumed, so even a clear count proves nothing.
        return {.chances = chances_with(position.count().lead(seat), whole_point / 8.0)};
    }
    const Simulation game(position);
    search::Candidates moves = game.candidates();
    std::erase_if(moves, [&](const search::Candidate& candidate) {
        return position.check(seat, action_at(candidate.move)).has_value();
    });
    if (moves.empty()) moves.push_back({nowhere, 0});
    Sampled sampled =
        sample_chances(game, blacks_margin, moves, Simulation::tree_policy, scale, thinking);
    sampled.appraisal.action = position.notation(action_at(sampled.move));
    return sampled.appraisal;
}

}  // namespace parlour::go
