#pragma once

#include "games/dots_and_boxes/engine/web.h"
#include "table/game_model.h"

namespace parlour::dots_and_boxes {

/// The solver's limit for choices_in().
inline constexpr int most_choices = 32;

/// The lines left, once the boxes that can be taken are gone, with each chain counted as one.
[[nodiscard]] int choices_in(Web web);

struct Proof {
    int margin;  ///< The mover's boxes at the end, less the other side's.
    String string;
};

/// Gives nothing if it is stopped, or Thinking::elapsed() reaches `deadline`. The web must have
/// a string left, and at most most_choices. `lead` is the mover's margin so far.
[[nodiscard]] std::optional<Proof> prove(Web web, int lead, Thinking& thinking,
                                         Duration deadline = Duration::max());

/// For GameModel::solve.
[[nodiscard]] std::optional<Solution> solve(const Observation& seen, Thinking& thinking);

}  // namespace parlour::dots_and_boxes
