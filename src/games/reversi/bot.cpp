#include "games/reversi/bot.h"

#include "games/reversi/end_board.h"
#include "games/reversi/endgame.h"
#include "games/reversi/engine/analysis.h"
#include "games/reversi/rules.h"
#include "games/reversi/search_board.h"
#include "search/levels.h"

namespace parlour::reversi {
namespace {

using search::turn_and_reply;

/// For every size.
constexpr search::Ladder ladder{{
    {.depths = {1, 1}, .noise = 260, .oversight = 100},
    {.depths = {1, 1}, .noise = 250, .oversight = 17},
    {.depths = {turn_and_reply, 2}, .noise = 380},
    {.depths = {turn_and_reply, 3}, .nodes = 2'000, .noise = 110, .log2_table_entries = 10},
    {.depths = {turn_and_reply, 12}, .nodes = 4'000, .noise = 45, .log2_table_entries = 13},
    {.depths = {turn_and_reply}, .noise = 8, .log2_table_entries = 18},
}};

/// On the standard board the engine takes over from this level.
constexpr int first_engine_level = 4;
constexpr std::array<engine::Reach, highest_level - first_engine_level + 1> reaches{{
    {.depth = 2, .exact_empties = 6, .noise = 11 * engine::disc},
    {.depth = 4, .exact_empties = 10, .noise = 7 * engine::disc},
    {.noise = engine::disc / 4},
}};

Cell engine_move(const Board& board, Thinking& thinking) {
    // An only move is searched just enough to tell how the game stands.
    const bool forced = count(board.moves(), board.side()) == 1;
    const int level = forced ? std::min(thinking.level(), highest_level - 1) : thinking.level();
    const engine::Verdict verdict =
        analyse(engine::bitboard_of(board), reaches.at(level - first_engine_level), thinking);
    // A lead of eight discs is a clear one.
    constexpr search::Value disc_value = 40;
    thinking.report_outlook(verdict.exact
                                ? std::clamp(verdict.score, -1, 1)
                                : search::outlook_of(verdict.score * disc_value / engine::disc));
    return engine::cell_of(verdict.move);
}

/// With how many empty cells the result can nearly always be found in this time.
int solvable_cells(Duration time) {
    // Each cell more takes a little over twice as long.
    constexpr int in_no_time = 9;
    const auto doublings = std::bit_width(static_cast<std::uint64_t>(time.count()));
    return std::min(in_no_time + static_cast<int>(doublings), EndBoard::most_holes);
}

/// A short search gives a move to fall back on, and the solver gets the rest of the time.
Cell solved_move(const Board& board, Thinking& thinking) {
    search::Ladder brief = ladder;
    brief.back() = ladder[highest_level - 2];
    SearchBoard searched(board);
    const Cell guess = *SearchBoard::cell_of(search::choose(searched, thinking, brief));

    thinking.limit_nodes(ladder.back().nodes);
    const auto solution = search_to_end(board, guess, thinking);
    if (!solution) return guess;
    thinking.report_outlook(std::clamp(solution->margin, -1, 1));
    return solution->move;
}

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const Board& board = seen.as<Position>().board();
    if (board.side() == engine::side && thinking.level() >= first_engine_level &&
        board.can_place()) {
        return cell_name(engine_move(board, thinking));
    }
    if (thinking.level() == highest_level && board.can_place() &&
        board.empty_count() <= solvable_cells(thinking.budget().time)) {
        return cell_name(solved_move(board, thinking));
    }
    SearchBoard searched(board);
    return Position::notation(SearchBoard::cell_of(search::choose(searched, thinking, ladder)));
}

}  // namespace parlour::reversi
