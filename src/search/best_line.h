#pragma once

#include "search/alpha_beta.h"

namespace parlour::search {

/// Search::best() on all of the thinking's threads. The helpers search boards of their own, each
/// with the moves in another order, and only fill the table for the main search ("lazy SMP").
/// `board_for` gets a thread's thinking and number, on that thread.
template <template <class> class Search = AlphaBeta, class BoardFor, class Move>
[[nodiscard]] Line<Move> best_line_on(BoardFor board_for, Thinking& thinking,
                                      int log2_table_entries,
                                      const std::vector<Rated<Move>>& candidates, Depths depths) {
    TranspositionTable<Move> table(log2_table_entries, thinking.budget().memory);
    Line<Move> line;
    thinking.together([&](Thinking& own, int number) {
        auto&& board = board_for(own, number);
        Search<std::remove_reference_t<decltype(board)>> search(board, own, table);
        if (number == 0) {
            line = search.best(candidates, depths);
            return;
        }
        auto shuffled = candidates;
        own.random().shuffle(shuffled);
        search.best(std::move(shuffled), {.most = depths.most});
    });
    return line;
}

/// The same on `board` and copies of it.
template <template <class> class Search = AlphaBeta, class Board, class Move = Board::Move>
[[nodiscard]] Line<Move> best_line(Board& board, Thinking& thinking, int log2_table_entries,
                                   const std::vector<Rated<typename Board::Move>>& candidates,
                                   Depths depths) {
    std::vector<Board> copies(thinking.threads() - 1, board);
    const auto board_for = [&](Thinking& /*own*/, int number) -> Board& {
        return number == 0 ? board : copies[number - 1];
    };
    return best_line_on<Search>(board_for, thinking, log2_table_entries, candidates, depths);
}

}  // namespace parlour::search
