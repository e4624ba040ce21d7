#include "games/gomoku/bot.h"

#include "games/gomoku/search_board.h"
#include "search/levels.h"

namespace parlour::gomoku {

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    SearchBoard board(position);
    return point_name(position.stones().size().cell(search::choose(board, thinking)));
}

}  // namespace parlour::gomoku
