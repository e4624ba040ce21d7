#include "games/tricky_five/bot.h"

#include "games/tricky_five/search_board.h"
#include "search/levels.h"

namespace parlour::tricky_five {
namespace {

/// One turn is enough never to miss a win or a block, since the board then offers no other move.
constexpr search::Ladder ladder{{
    {.depths = {1, 1}, .noise = 100, .oversight = 85},
    {.depths = {1, 1}, .noise = 60, .oversight = 30},
    {.depths = {1, 1}, .noise = 45},
    {.depths = {1, 2}, .noise = 55},
    {.depths = {1, 3}, .nodes = 2'000, .noise = 30, .log2_table_entries = 12},
    {.depths = {1}, .noise = 1, .log2_table_entries = 18},
}};

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const MarkBoard& marks = seen.as<Sight>().board;
    SearchBoard board(marks);
    return cell_name(
        marks.size().cell(search::choose<search::Expectimax>(board, thinking, ladder)));
}

}  // namespace parlour::tricky_five
