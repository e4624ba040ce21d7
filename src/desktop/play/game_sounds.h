#pragma once

#include "games/catalog.h"
#include "table/player.h"

/// Which effect goes with what happens in a game.
namespace parlour::desktop {

/// As `before` becomes `after`, beside whatever sounds the view's own `frames` have.
[[nodiscard]] std::optional<scene::Sound> sound_of_step(const Game& game, const Observation& before,
                                                        const Observation& after,
                                                        const std::vector<scene::Frame>& frames);
/// For the people at the table.
[[nodiscard]] scene::Sound sound_of_result(const Outcome& outcome, const Players& players);

}  // namespace parlour::desktop
