#include "games/reversi/endgame.h"

#include "games/reversi/end_board.h"
#include "search/transposition_table.h"

namespace parlour::reversi {
namespace {

using Hole = EndBoard::Hole;
using Holes = EndBoard::Holes;
using Choice = search::Rated<Hole>;
using search::Bound;

constexpr int beyond_any_margin = largest_side * largest_side + 1;
/// With fewer open cells, sorting and remembering cost more than they save.
constexpr int fewest_to_sort = 7;

/// Alpha-beta on the final margin.
class Solver {
public:
    Solver(EndBoard& board, Thinking& thinking)
        : board_(board),
          thinking_(thinking),
          table_(std::clamp(board.open_count(), 8, 18), thinking.budget().memory) {}

    /// The mover must have a move. Of equals it gives `first`. Void once the budget has ended.
    Choice best(int alpha, int beta, std::optional<Hole> first) {
        Choice found{0, -beyond_any_margin};
        for (const Choice& choice : sorted_moves(first)) {
            const int turned = board_.play(choice.move);
            const bool scouts = found.value > -beyond_any_margin && beta > alpha + 1;
            int margin = -search(scouts ? -alpha - 1 : -beta, -alpha);
            if (scouts && margin > alpha && margin < beta) margin = -search(-beta, -alpha);
            board_.take_back(choice.move, turned);
            if (margin > found.value) found = {choice.move, margin};
            alpha = std::max(alpha, margin);
            if (alpha >= beta || thinking_.exhausted()) break;
        }
        return found;
    }

private:
    /// Fastest first: a move that leaves few replies is likely good, and is quickly proved so.
    FixedList<Choice, EndBoard::most_holes> sorted_moves(std::optional<Hole> first) {
        FixedList<Choice, EndBoard::most_holes> choices;
        for (Holes rest = board_.open(); rest != 0; rest &= rest - 1) {
            const Hole hole = std::countr_zero(rest);
            const int turned = board_.play(hole);
            if (turned == 0) continue;
            const Holes replies = board_.moves();
            board_.take_back(hole, turned);
            const int freedom = std::popcount(replies) + std::popcount(replies & board_.corners());
            choices.push_back({hole, hole == first ? -1 : freedom * EndBoard::most_holes + hole});
        }
        std::ranges::sort(choices, {}, &Choice::value);
        return choices;
    }

    int search(int alpha, int beta) {
        if (board_.open_count() == 0) return board_.lead();
        if (!thinking_.spend()) return 0;
        const int margin = board_.open_count() < fewest_to_sort ? search_by_parity(alpha, beta)
                                                                : search_sorted(alpha, beta);
        return margin > -beyond_any_margin ? margin : after_pass(alpha, beta);
    }

    /// This and search_sorted() give -beyond_any_margin if there is no move.
    int search_by_parity(int alpha, int beta) {
        int most = -beyond_any_margin;
        for (const Holes group : {board_.odd(), board_.open() & ~board_.odd()}) {
            for (Holes rest = group; rest != 0; rest &= rest - 1) {
                const Hole hole = std::countr_zero(rest);
                const int turned = board_.play(hole);
                if (turned == 0) continue;
                most = std::max(most, -search(-beta, -std::max(alpha, most)));
                board_.take_back(hole, turned);
                if (most >= beta) return most;
            }
        }
        return most;
    }

    int search_sorted(int alpha, int beta) {
        const auto known = table_.find(board_.hash());
        if (known && ((known->bound != Bound::at_most && known->value >= beta) ||
                      (known->bound != Bound::at_least && known->value <= alpha))) {
            return known->value;
        }
        const Choice found = best(alpha, beta, known ? std::optional(known->best) : std::nullopt);
        if (found.value == -beyond_any_margin) return found.value;
        Bound bound = found.value >= beta ? Bound::at_least : Bound::exact;
        if (found.value <= alpha) bound = Bound::at_most;
        table_.store(board_.hash(), found.move, found.value, bound, 0, 0);
        return found.value;
    }

    int after_pass(int alpha, int beta) {
        const int lead = board_.lead();
        board_.pass();
        int margin = lead == 0 ? 0 : lead + (lead > 0 ? 1 : -1) * board_.open_count();
        if (board_.moves() != 0) margin = -search(-beta, -alpha);
        board_.pass();
        return margin;
    }

    EndBoard& board_;
    Thinking& thinking_;
    search::TranspositionTable<Hole> table_;
};

}  // namespace

std::optional<Ending> search_to_end(const Board& board, Cell guess, Thinking& thinking) {
    EndBoard end(board);
    Hole first = 0;
    while (end.cell_of(first) != guess) ++first;

    Solver solver(end, thinking);
    const Choice rough = solver.best(-1, 1, first);
    if (thinking.exhausted()) return std::nullopt;
    if (rough.value == 0) return Ending{end.cell_of(rough.move), 0, true};

    // When all moves lose, the bounds found say nothing of which loses least.
    const bool wins = rough.value > 0;
    thinking.report_progress(wins ? say("the seat to move wins") : say("the seat to move loses"));
    if (wins) first = rough.move;
    const Choice exact = wins ? solver.best(rough.value - 1, beyond_any_margin, first)
                              : solver.best(-beyond_any_margin, rough.value + 1, first);
    if (thinking.exhausted()) return Ending{end.cell_of(first), rough.value};
    return Ending{end.cell_of(exact.move), exact.value, true};
}

}  // namespace parlour::reversi
