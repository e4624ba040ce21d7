#include "games/gomoku/bot.h"

#include "games/gomoku/search_board.h"
#include "search/levels.h"

namespace parlour::gomoku {
namespace {

constexpr search::Ladder ladder{{
    {.depths = {1, 1}, .noise = 100, .oversight = 70},
    {.depths = {1, 1}, .noise = 40, .oversight = 15},
    {.depths = {2, 2}, .noise = 40},
    {.depths = {2, 4}, .nodes = 1'000, .noise = 15, .log2_table_entries = 12},
    {.depths = {2, 12}, .nodes = 7'000, .noise = 8, .log2_table_entries = 14},
    {.depths = {2}, .noise = 3, .log2_table_entries = 18},
}};

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    SearchBoard board(position);
    return point_name(position.board().size().cell(search::choose(board, thinking, ladder)));
}

}  // namespace parlour::gomoku
