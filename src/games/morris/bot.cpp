#include "games/morris/bot.h"

#include "games/morris/search_board.h"
#include "search/levels.h"

namespace parlour::morris {
namespace {

/// Depth soon stops paying in this game, so the upper levels need more room between them.
constexpr search::Ladder ladder = [] {
    search::Ladder levels = search::usual_ladder;
    levels[3].nodes = 800;
    levels[4].nodes = 10'000;
    return levels;
}();

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    SearchBoard board(seen.as<Position>());
    return Position::notation(search::choose(board, thinking, ladder));
}

}  // namespace parlour::morris
