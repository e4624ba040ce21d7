#include "support/positions.h"

#include "core/text.h"
#include "table/move_text.h"

namespace parlour::test {

History marked(std::string_view game, std::string_view settings, std::string_view crosses,
               std::string_view noughts, Seed seed) {
    std::string edit = "to-move:1";
    for (const auto cell : words(crosses)) edit += " x:" + std::string(cell);
    for (const auto cell : words(noughts)) edit += " o:" + std::string(cell);
    History history = played(game, settings, "", seed);
    history.take({.kind = Step::Kind::edit, .text = edit});
    return history;
}

History then(History game, std::string_view moves) {
    play_moves(game, moves);
    return game;
}

Observation seen_in(const History& game) {
    return game.now().observe(game.now().to_move().first());
}

Scores scores_of(const History& game) {
    return game.now().observe(spectator).scores;
}

Thinking unhurried() {
    return {highest_level, 1, {}, frozen_clock()};
}

}  // namespace parlour::test
