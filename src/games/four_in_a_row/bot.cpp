#include "games/four_in_a_row/bot.h"

#include "games/four_in_a_row/search_board.h"
#include "search/levels.h"

namespace parlour::four_in_a_row {
namespace {

constexpr search::Ladder ladder{{
    {.depths = {1, 1}, .noise = 130, .oversight = 90},
    {.depths = {1, 1}, .noise = 60, .oversight = 25},
    {.depths = {2, 2}, .noise = 60},
    {.depths = {2, 5}, .nodes = 1'200, .noise = 28, .log2_table_entries = 12},
    {.depths = {2, 14}, .nodes = 14'000, .noise = 10, .log2_table_entries = 14},
    {.depths = {2}, .noise = 3, .log2_table_entries = 18},
}};

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    SearchBoard board(seen.as<Position>());
    return Position::notation(search::choose(board, thinking, ladder));
}

}  // namespace parlour::four_in_a_row
