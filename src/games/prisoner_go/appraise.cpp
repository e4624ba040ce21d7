#include "games/prisoner_go/appraise.h"

#include "games/common/goban/chances.h"
#include "games/prisoner_go/hunt.h"

namespace parlour::prisoner_go {
namespace {

using namespace goban;

constexpr double scale = 0.4;

double blacks_margin(const Hunt& ended) {
    return ended.lead(black);
}

/// Tries every move, for the last one of the game.
Appraisal last_move(const Position& position, Seat seat) {
    const auto lead_after = [&](Move move) {
        Position ended = position;
        ended.play(seat, move);
        return ended.board().prisoners(seat) - ended.board().prisoners(opponent(seat));
    };
    const Move best = std::ranges::max(position.legal_actions(seat), {}, lead_after);
    return proved_appraisal(lead_after(best), position.notation(best));
}

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Hunt game(position);
    if (game.moves_left() == 1) return last_move(position, game.mover());
    if (game.board().passes() == 1 && game.lead(game.mover()) > 0) {
        return proved_appraisal(1, std::string(pass_action));
    }
    Sampled sampled = sample_chances(game, blacks_margin, game.candidates(), {}, scale, thinking);
    sampled.appraisal.action = position.notation(move_of(sampled.move));
    return sampled.appraisal;
}

}  // namespace parlour::prisoner_go
