#include "go_trainer/self_play.h"

#include <memory>
#include <sstream>

#include "games/common/goban/instinct.h"
#include "games/go/engine/prior.h"

namespace parlour::go::trainer {
namespace {

using namespace goban;
using Search = search::MonteCarlo<Simulation>;

constexpr int side = 9;
/// By then the borders are closed, and only territory is being filled.
constexpr std::size_t most_moves = 72;

Game random_opening(Chains& board, Random& random) {
    constexpr int longest = 6;
    Game game;
    for (int left = random.between(1, longest); left > 0; --left) {
        const Spot move = spot_of({random.between(1, side - 2), random.between(1, side - 2)});
        if (!board.is_legal(move)) continue;
        game.push_back({move});
        board.play(move);
    }
    return game;
}

/// Takes points from whoever is winning, since a game that is decided teaches nothing.
int blacks_penalty(double reward, Seat mover) {
    constexpr double clear_lead = 0.17;
    const double blacks_edge = mover == black ? reward - 0.5 : 0.5 - reward;
    return 2 * static_cast<int>(blacks_edge / clear_lead);
}

}  // namespace

Chains empty_board() {
    return Chains(Board(side));
}

Game play_game(Weights weights, int playouts, Seed seed) {
    const Skill skill{.playouts = playouts, .noise = 0.02F};
    Thinking thinking(highest_level, seed, {}, [] { return Duration{}; });
    Chains board = empty_board();
    Game game = random_opening(board, thinking.random());
    double komi = 7.5;
    std::unique_ptr<Search> earlier;
    while (game.size() < most_moves) {
        auto moves = rated_first_moves(board, Sacrifices::to_kill, skill, thinking.random());
        if (moves.empty()) break;
        apply_prior(moves, board, weights);
        auto search =
            std::make_unique<Search>(Simulation(board, -komi, weights), moves,
                                     tree_bytes(skill, board, thinking), Simulation::tree_policy);
        if (earlier) search->inherit(*earlier, std::array{board.last_move()}, thinking);
        search->run(playouts, thinking);

        std::vector<search::Verdict> verdicts = search->verdicts();
        std::erase_if(verdicts, [](const auto& verdict) { return verdict.visits == 0; });
        const int penalty = blacks_penalty(verdicts.front().reward, board.mover());
        komi += penalty;
        earlier = penalty == 0 ? std::move(search) : nullptr;
        game.push_back({verdicts.front().move, verdicts});
        board.play(game.back().move);
    }
    return game;
}

std::string write_games(const std::vector<Game>& games) {
    std::ostringstream text;
    for (const Game& game : games) {
        for (const auto& [move, verdicts] : game) {
            text << move << ' ' << verdicts.size() << ' ';
            for (const auto& verdict : verdicts)
                text << verdict.move << ' ' << verdict.visits << ' ';
        }
        text << '\n';
    }
    return text.str();
}

std::vector<Game> read_games(const std::string& text) {
    std::vector<Game> games;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        Game& game = games.emplace_back();
        std::istringstream numbers(line);
        Turn turn;
        for (std::size_t count = 0; numbers >> turn.move >> count; game.push_back(turn)) {
            turn.verdicts.resize(count);
            for (auto& verdict : turn.verdicts) numbers >> verdict.move >> verdict.visits;
        }
    }
    return games;
}

}  // namespace parlour::go::trainer
