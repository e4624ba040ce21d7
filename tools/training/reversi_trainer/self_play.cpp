#include "reversi_trainer/self_play.h"

#include "games/reversi/engine/kernels.h"

namespace parlour::reversi::engine {
namespace {

/// A search meets far more bad moves than good play does, so the games must hold some.
constexpr int random_move_percent = 6;
constexpr int longest_random_opening = 12;
/// The search evaluates nothing closer to the end.
constexpr int fewest_empties = 6;
/// How much of a label comes from the play that followed, and not from the position's own search:
/// the lambda of TD(lambda) (Sutton, 1988).
constexpr float hindsight = 0.8F;
constexpr std::size_t table_bytes = 1 << 16;

struct Turn {
    Bitboard board;
    Verdict verdict;
    bool played_best;
    bool moves_again;
};

std::vector<Turn> play(const Weights& weights, const Reach& reach, Seed seed) {
    Thinking thinking(highest_level, seed, {}, [] { return Duration{}; });
    Random& random = thinking.random();
    SharedTable table(table_bytes);
    const int opening = random.between(2, longest_random_opening);
    std::vector<Turn> turns;
    Bitboard board = bitboard_of(Board(side));
    for (int ply = 0; board.empty_count() >= fewest_empties; ++ply) {
        Children children;
        kernels().expand(board, children);
        if (children.empty()) break;
        const Verdict verdict = analyse(board, reach, weights, table, thinking);
        const Child child = ply < opening || random.percent(random_move_percent)
                                ? random.pick(children)
                                : *std::ranges::find(children, verdict.move, &Child::move);
        const bool passes = kernels().moves(child.board) == 0;
        turns.push_back({board, verdict, child.move == verdict.move, passes});
        board = passes ? child.board.passed() : child.board;
    }
    return turns;
}

}  // namespace

void play_game(const Weights& weights, const Reach& reach, Seed seed,
               std::vector<Sample>& samples) {
    std::vector<Turn> turns = play(weights, reach, seed);
    std::ranges::reverse(turns);
    std::optional<float> later;
    for (const Turn& turn : turns) {
        auto score = static_cast<float>(turn.verdict.score);
        if (later && turn.played_best && !turn.verdict.exact) {
            score += hindsight * ((turn.moves_again ? *later : -*later) - score);
        }
        samples.push_back({turn.board, score});
        if (kernels().moves(turn.board.passed()) == 0) {
            samples.push_back({turn.board.passed(), -score});
        }
        later = score;
    }
}

}  // namespace parlour::reversi::engine
