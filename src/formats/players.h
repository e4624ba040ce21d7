#pragma once

#include "table/player.h"

namespace parlour {

/// A player as other programs' records name them; empty for a person who has given no name.
[[nodiscard]] inline std::string recorded_name(const Players& players, Seat seat) {
    const Player& player = players[seat];
    if (player.is_person() || !player.name.empty()) return player.name;
    if (player.kind != Player::Kind::computer) return english(display_name(players, seat));
    return "Parlour level " + std::to_string(player.level);
}

}  // namespace parlour
