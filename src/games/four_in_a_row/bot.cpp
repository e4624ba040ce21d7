#include "games/four_in_a_row/bot.h"

#include "games/assets.h"
#include "games/four_in_a_row/book.h"
#include "games/four_in_a_row/search_board.h"
#include "games/four_in_a_row/solver/solver.h"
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

/// With more, a proof is too unlikely to be worth the time.
constexpr int most_empties_to_prove = 42;
/// The share of the time that a proof may take, in percent. On the standard rack it nearly always
/// succeeds.
constexpr int standard_proving_share = 85;
constexpr int other_proving_share = 50;

std::optional<Column> perfect_column(const Position& position, Thinking& thinking) {
    if (const auto entry = look_up(find_asset(book_path), position)) {
        thinking.report_outlook(entry->result);
        return entry->column;
    }
    if (!solver_takes(position.board().size()) || empties_of(position) > most_empties_to_prove) {
        return std::nullopt;
    }
    const int share = is_standard(position) ? standard_proving_share : other_proving_share;
    search::ProofTable table(thinking.budget().memory);
    const Proof proof =
        prove(position, {.deadline = thinking.budget().time * share / 100}, table, thinking);
    // In a lost game, only the whole proof tells which move holds out longest.
    if (!proof.bounds.is_exact() && proof.bounds.least < 0) return std::nullopt;
    thinking.report_outlook(proof.result());
    return proof.column;
}

}  // namespace

Column choose_column(const Position& position, Thinking& thinking) {
    if (thinking.level() == highest_level) {
        if (const auto column = perfect_column(position, thinking)) return *column;
    }
    SearchBoard board(position);
    return search::choose(board, thinking, ladder);
}

std::string choose_move(const Observation& seen, Thinking& thinking) {
    return Position::notation(choose_column(seen.as<Position>(), thinking));
}

}  // namespace parlour::four_in_a_row
