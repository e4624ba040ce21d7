#include "games/morris/bot.h"

#include "games/morris/search_board.h"
#include "search/levels.h"

namespace parlour::morris {

std::string choose_move(const Observation& seen, Thinking& thinking) {
    SearchBoard board(seen.as<Position>());
    return Position::notation(search::choose(board, thinking));
}

}  // namespace parlour::morris
