#include "games/quixo/bot.h"

#include "games/quixo/search_board.h"
#include "games/quixo/tablebase.h"
#include "search/levels.h"

namespace parlour::quixo {
namespace {

/// The board itself sees a win in one, so a search of one turn finds the needed blocks. Each
/// further turn is worth so much that levels 4 and 5 need more noise, or nobody below could win.
constexpr search::Ladder ladder{{
    {.depths = {1, 1}, .noise = 200, .oversight = 70},
    {.depths = {1, 1}, .noise = 110, .oversight = 7},
    {.depths = {1, 1}, .noise = 60},
    {.depths = {1, 2}, .noise = 165, .log2_table_entries = 8},
    {.depths = {1, 3}, .nodes = 3'000, .noise = 135, .log2_table_entries = 12},
    {.depths = {1}, .noise = 4, .log2_table_entries = 19},
}};

/// The share of a move's time, in percent, that may go to the tablebase.
constexpr int building_share = 70;

}  // namespace

std::string Computer::operator()(const Observation& seen, Thinking& thinking) {
    const Board& now = seen.as<Position>().board();
    if (auto move = perfect_move(now, thinking)) return *std::move(move);
    SearchBoard board(now);
    return Position::notation(board.action_of(search::choose(board, thinking, ladder)));
}

std::optional<std::string> Computer::perfect_move(const Board& board, Thinking& thinking) {
    if (thinking.level() < highest_level || !Tablebase::covers(board) ||
        thinking.budget().memory < Tablebase::memory_for(board.tray())) {
        return std::nullopt;
    }
    if (!tablebase_ || &tablebase_->tray() != &board.tray()) {
        tablebase_ = std::make_shared<Tablebase>(board.tray());
    }
    const auto solution =
        tablebase_->solve(board, thinking, thinking.budget().time * building_share / 100);
    if (!solution) return std::nullopt;
    thinking.report_outlook(std::clamp(solution->score, -1, 1));
    return solution->action;
}

}  // namespace parlour::quixo
