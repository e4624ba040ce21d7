#include "games/morris/bot.h"

#include "games/morris/search_board.h"
#include "search/levels.h"

namespace parlour::morris {
namespace {

/// Depth soon stops paying in this game, so the upper levels differ in noise too.
constexpr search::Ladder ladder = [] {
    search::Ladder levels = search::usual_ladder;
    levels[3].noise = 30;
    levels[4].noise = 26;
    return levels;
}();

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    SearchBoard board(seen.as<Position>());
    return Position::notation(search::choose(board, thinking, ladder));
}

}  // namespace parlour::morris
