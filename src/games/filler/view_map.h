#pragma once

#include "games/filler/board.h"
#include "scene/scene.h"

namespace parlour::filler {

/// How a round's board is shown.
struct MapStyle {
    SeatSet playing;
    SeatSet lit;
    /// In the second round. A cell then keeps the id that it had in the first, and so glides over.
    bool mirrored = false;
};

/// The slab, the tiles, the seats' areas and their corners.
[[nodiscard]] scene::Scene map_scene(const Board& board, const MapStyle& style);

/// The line round the outside of a seat's area.
[[nodiscard]] scene::Path shore_of(const Board& board, Seat seat);

}  // namespace parlour::filler
