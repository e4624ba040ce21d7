#include "coach/hint.h"

namespace parlour::coach {

bool gives_hints(const GameModel& game) {
    return game.pace != Pace::real_time;
}

Hint give_hint(const GameModel& game, const Standing& now, Seat seat, Thinking& thinking) {
    const Observation seen = now.observe(seat);
    const Tutor tutor = game.tutor ? game.tutor() : Tutor{};
    if (tutor.hint) return tutor.hint(seen, thinking);
    Hint hint{.action = Bot(game.bot)(seen, thinking)};
    if (tutor.explain) hint.reason = tutor.explain(seen, hint.action, thinking);
    return hint;
}

}  // namespace parlour::coach
