#pragma once

#include "games/catalog.h"

namespace parlour::desktop {

class Presenter;

/// What help is given about. It is a copy, so another thread may read it.
struct Situation {
    const Game* game = nullptr;
    Observation seen;
    bool may_move = false;   ///< Whether the viewer may, just now.
    scene::Context context;  ///< With no draft.

    /// Empty while the board is covered, once the game is over, and where no help is allowed.
    [[nodiscard]] static std::optional<Situation> of(const Presenter& presenter);

    [[nodiscard]] scene::Scene drawn() const { return game->view.draw(seen, context); }
    /// Empty for a game without a board.
    [[nodiscard]] std::vector<scene::Place> places() const;

    /// Whether the same help holds for both. Another seat's sealed move makes no difference.
    bool operator==(const Situation& other) const;
};

}  // namespace parlour::desktop
