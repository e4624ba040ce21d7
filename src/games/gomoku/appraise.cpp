#include "games/gomoku/appraise.h"

#include "games/common/coaching/chances.h"
#include "games/gomoku/engine/fours.h"
#include "games/gomoku/engine/root_search.h"

namespace parlour::gomoku {
namespace {

constexpr double scale = 250;

/// The search is selective, so its wins are only likely. Fives, forks and wins by fours are sure.
std::optional<search::Rated<Point>> proof_of(search::Rated<Point> found, SearchBoard& board,
                                             Thinking& thinking) {
    constexpr search::Value by_a_fork = search::win - 3;
    const auto result = board.result();
    if (result && std::abs(*result) >= by_a_fork) return {{found.move, *result}};
    if (found.value <= search::max_estimate || board.is_forced()) return std::nullopt;
    return win_by_fours(board, thinking);
}

Appraisal searched(SearchBoard& board, Size size, Thinking& thinking) {
    constexpr std::size_t bytes_per_millisecond = 32 << 10;
    const Budget& budget = thinking.budget();
    SharedTable table(std::min(budget.memory, bytes_per_millisecond * (budget.time.count() + 4)));
    const auto found = best_move(board, built_in_network(), table, thinking);
    if (const auto proof = proof_of(found, board, thinking)) {
        return proved_appraisal(proof->value, point_name(size.cell(proof->move)));
    }
    return {chances_with(found.value, scale), point_name(size.cell(found.move))};
}

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Size size = position.board().size();
    SearchBoard board(position);
    if (!board.near().empty()) return searched(board, size, thinking);

    // The search needs a stone to start from.
    const Cell middle{size.width / 2, size.height / 2};
    Position next = position;
    next.play(position.to_move().first(), middle);
    SearchBoard begun(next);
    return {1 - searched(begun, size, thinking).chances, point_name(middle)};
}

}  // namespace parlour::gomoku
