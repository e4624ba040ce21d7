#include "games/prisoner_go/tutor.h"

#include "games/common/goban/dangers.h"
#include "games/common/goban/quiet_reasons.h"
#include "games/common/goban/reasons.h"
#include "games/prisoner_go/rules.h"

namespace parlour::prisoner_go {
namespace {

using namespace goban;

Message why_pass(const Position& position) {
    const Board& board = position.board();
    const int lead = board.prisoners(board.mover()) - board.prisoners(opponent(board.mover()));
    if (lead <= 0) return {};
    const auto passed = TrialOf(position).after(std::nullopt);
    if (!passed->after(std::nullopt)) {
        return say_count(lead, "pass ends the game while you lead by {0} prisoner",
                         "pass ends the game while you lead by {0} prisoners");
    }
    for (const Threat& threat : dangers(*passed)) {
        if (threat.by != board.mover()) return {};
    }
    return say_count(
        lead, "pass: you lead by {0} prisoner, and no run of ataris can catch a stone of yours",
        "pass: you lead by {0} prisoners, and no run of ataris can catch a stone of yours");
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const auto& position = seen.as<Position>();
    const Move move = position.parse(action);
    if (!move) return why_pass(position);
    // More than in Go, since nothing but liberties matters here.
    constexpr int few_liberties = 4;
    const TrialOf trial(position);
    return reason_for(TriedStone(trial, *move),
                      {makes_an_eye, spoils_an_eye, strengthens<few_liberties>,
                       presses<few_liberties>, links_diagonally});
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .threats = dangers_in<Position>};
}

}  // namespace parlour::prisoner_go
