#pragma once

#include "search/alpha_beta.h"

namespace parlour::search {

/// Search::best() on all of the thinking's threads. The helpers search copies of the board, each
/// with the moves in another order, and only fill the table for the main search ("lazy SMP").
template <template <class> class Search = AlphaBeta, class Board, class Move = Board::Move>
[[nodiscard]] Line<Move> best_line(Board& board, Thinking& thinking, int log2_table_entries,
                                   const std::vector<Rated<typename Board::Move>>& candidates,
                                   Depths depths) {
    TranspositionTable<Move> table(log2_table_entries, thinking.budget().memory);
    std::vector<Board> copies(thinking.threads() - 1, board);
    Line<Move> line;
    thinking.together([&](Thinking& own, int number) {
        if (number == 0) {
            line = Search<Board>(board, own, table).best(candidates, depths);
            return;
        }
        auto shuffled = candidates;
        own.random().shuffle(shuffled);
        Search<Board>(copies[number - 1], own, table)
            .best(std::move(shuffled), {.most = depths.most});
    });
    return line;
}

}  // namespace parlour::search
