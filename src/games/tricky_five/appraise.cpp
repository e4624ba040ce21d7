#include "games/tricky_five/appraise.h"

#include "games/common/coaching/chances.h"
#include "games/tricky_five/search_board.h"
#include "search/expectimax.h"

namespace parlour::tricky_five {
namespace {

using search::Value;

/// How many times surer a lead is, in the logarithm of its odds, than the search takes it to be.
constexpr double confidence = 0.75;

double chances_of(Value value) {
    const double even_to_sure = 1.0 * search::expectation_of(value) / (search::certainty + 1);
    return chances_with(2 * std::atanh(even_to_sure), 1 / confidence);
}

/// Searches both cells equally deep, over all that the eraser may do.
Weighing weigh(const MarkBoard& marks, int best, int played, int deepest, Thinking& thinking) {
    constexpr int log2_table_entries = 14;
    SearchBoard board(marks);
    search::TranspositionTable<int> table(log2_table_entries, thinking.budget().memory);
    search::Expectimax search(board, thinking, table);
    double loss = 0;
    for (int depth = 1; depth <= deepest && played != best; ++depth) {
        const auto chances_at = [&](int cell) {
            return chances_of(search.best({{cell, 0}}, {.sure = 1, .most = depth}).value);
        };
        const double with_best = chances_at(best);
        const double with_played = chances_at(played);
        if (depth > 1 && thinking.exhausted()) break;
        loss = std::max(with_best - with_played, 0.0);
    }
    return {.loss = loss};
}

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const MarkBoard& marks = seen.as<Sight>().board;
    SearchBoard board(marks);
    const auto line = plain_search<search::Expectimax>(board, thinking);
    return {.chances = chances_of(line.value),
            .action = cell_name(marks.size().cell(line.move)),
            .weigh = [marks, line](std::string_view action, Thinking& more) {
                const int played = marks.size().index(Position::parse(action));
                return weigh(marks, line.move, played, std::max(line.depth, 1), more);
            }};
}

}  // namespace parlour::tricky_five
