#pragma once

#include "core/text.h"
#include "games/tricky_five/rules.h"
#include "support/positions.h"

namespace parlour::test {

/// A game of tricky five with marks on the named cells, and X to move.
inline History tricky_set_up(std::string_view crosses, std::string_view noughts, Seed seed = 1,
                             std::string_view settings = "") {
    return marked("tricky-five", settings, crosses, noughts, seed);
}

inline tricky_five::Sight tricky_sight(const History& game) {
    return game.now().observe(spectator).as<tricky_five::Sight>();
}

}  // namespace parlour::test
