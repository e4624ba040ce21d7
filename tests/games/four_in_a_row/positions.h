#pragma once

#include "games/four_in_a_row/rules.h"
#include "support/positions.h"

namespace parlour::test {

inline History game_after(std::string_view moves, std::string_view settings = "") {
    return played("four-in-a-row", settings, moves);
}

inline four_in_a_row::Position position_of(const History& history) {
    return history.now().observe(spectator).as<four_in_a_row::Position>();
}

}  // namespace parlour::test
