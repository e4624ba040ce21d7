#include "games/reversi/solve.h"

#include "games/reversi/endgame.h"
#include "games/reversi/engine/analysis.h"
#include "games/reversi/rules.h"

namespace parlour::reversi {
namespace {

// Each empty cell more takes about 2.5 times as long, and these can already take hours.
constexpr int most_empties_on_standard_board = 34;
constexpr int most_empties_elsewhere = 26;

/// The mover must have a move.
std::optional<Ending> exact_ending(const Board& board, Thinking& thinking) {
    if (board.side() == engine::side) {
        const engine::Verdict verdict = analyse(engine::bitboard_of(board), {}, thinking);
        if (!verdict.exact) return std::nullopt;
        return Ending{engine::cell_of(verdict.move), verdict.score / engine::disc, true};
    }
    const auto ending = search_to_end(board, nth_cell(board.moves(), 0), thinking);
    return ending && ending->exact ? ending : std::nullopt;
}

Solution::Result result_of(int margin) {
    if (margin == 0) return Solution::Result::draw;
    return margin > 0 ? Solution::Result::win : Solution::Result::loss;
}

}  // namespace

std::optional<Solution> solve(const Observation& seen, Thinking& thinking) {
    Board board = seen.as<Position>().board();
    const int most =
        board.side() == engine::side ? most_empties_on_standard_board : most_empties_elsewhere;
    if (board.empty_count() > most) {
        throw Error(
            say("reversi of this size can be solved with at most {0} empty cells, and "
                "this position has {1}",
                most, board.empty_count()));
    }
    const bool passes = !board.can_place();
    if (passes) board.give_turn_to(opponent(board.mover()));
    const auto ending = exact_ending(board, thinking);
    if (!ending) return std::nullopt;
    const int margin = passes ? -ending->margin : ending->margin;
    return Solution{result_of(margin), margin,
                    passes ? std::string(pass_action) : cell_name(ending->move)};
}

}  // namespace parlour::reversi
