#pragma once

#include "core/text.h"
#include "games/tricky_five/rules.h"
#include "support/games.h"

namespace parlour::test {

/// A game of tricky five with marks on the named cells, and X to move.
inline History tricky_set_up(std::string_view crosses, std::string_view noughts, Seed seed = 1,
                             std::string_view settings = "") {
    std::string edit = "to-move:1";
    for (const auto cell : words(crosses)) edit += " x:" + std::string(cell);
    for (const auto cell : words(noughts)) edit += " o:" + std::string(cell);
    History game = played("tricky-five", settings, "", seed);
    game.take({.kind = Step::Kind::edit, .text = edit});
    return game;
}

inline tricky_five::Sight tricky_sight(const History& game) {
    return game.now().observe(spectator).as<tricky_five::Sight>();
}

inline History with_move(History game, std::string move) {
    game.take({.seat = game.now().to_move().first(), .text = std::move(move)});
    return game;
}

}  // namespace parlour::test
