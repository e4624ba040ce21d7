#include "games/morris/bot.h"

#include "games/morris/engine/deep_search.h"
#include "games/morris/engine/search_board.h"
#include "search/levels.h"

namespace parlour::morris {
namespace {

/// For all but the top level. Depth soon stops paying in this game, so the upper levels differ in
/// noise too.
constexpr search::Ladder ladder = [] {
    search::Ladder levels = search::usual_ladder;
    levels[1].noise = 28;
    levels[1].oversight = 5;
    levels[3].noise = 30;
    levels[4].noise = 26;
    return levels;
}();

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    if (thinking.level() == highest_level) return Position::notation(best_move(position, thinking));
    SearchBoard board(position);
    return Position::notation(search::choose(board, thinking, ladder));
}

}  // namespace parlour::morris
