#pragma once

#include "support/games.h"

/// What the tests of single games share.
namespace parlour::test {

/// A game whose rules are Editable, with marks on the named cells and the first seat to move.
[[nodiscard]] History marked(std::string_view game, std::string_view settings,
                             std::string_view crosses, std::string_view noughts, Seed seed = 1);
/// The same game, after more moves.
[[nodiscard]] History then(History game, std::string_view moves);

/// A copy of plain rules, after an action of the first seat to move.
template <Rules R>
[[nodiscard]] R after(R position, const typename R::Action& action) {
    position.play(position.to_move().first(), action);
    return position;
}

/// What the first seat to move sees.
[[nodiscard]] Observation seen_in(const History& game);
[[nodiscard]] Scores scores_of(const History& game);

/// At the top level, on a clock that never moves.
[[nodiscard]] Thinking unhurried();

}  // namespace parlour::test
