#include "games/quixo/bot.h"

#include "games/quixo/search_board.h"
#include "search/levels.h"

namespace parlour::quixo {
namespace {

/// The board itself sees a win in one, so a search of one turn finds the needed blocks.
constexpr search::Ladder ladder{{
    {.depths = {1, 1}, .noise = 200, .oversight = 70},
    {.depths = {1, 1}, .noise = 130, .oversight = 20},
    {.depths = {1, 1}, .noise = 70},
    {.depths = {1, 2}, .noise = 30, .log2_table_entries = 8},
    {.depths = {1, 4}, .nodes = 20'000, .noise = 12, .log2_table_entries = 12},
    {.depths = {1}, .noise = 4, .log2_table_entries = 19},
}};

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    SearchBoard board(seen.as<Position>().board());
    return Position::notation(board.action_of(search::choose(board, thinking, ladder)));
}

}  // namespace parlour::quixo
