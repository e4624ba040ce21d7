#include "coach/puzzle/puzzle.h"

#include <algorithm>

#include "coach/puzzle/prover.h"
#include "coach/puzzle/recipe.h"
#include "games/game_asset.h"
#include "table/history.h"

namespace parlour::coach {
namespace {

using Kind = Goal::Kind;
using Status = Pursuit::Status;

constexpr int most_games = 1000;
constexpr std::uint64_t most_nodes = 5'000'000;
/// A board with fewer moves on it does not look like a game.
constexpr int shortest_opening = 8;
constexpr int fewest_choices = 3;

std::string_view recipe_text(const GameModel& game) {
    return game_asset(game.id, "puzzle.txt");
}

/// 20261225000 and up, so that no two days share a game.
Seed first_seed(Date date) {
    const Seed year = static_cast<int>(date.year());
    return ((year * 100 + unsigned{date.month()}) * 100 + unsigned{date.day()}) * most_games;
}

/// It ends early where a side gives up by passing.
History self_play(Record record, const Recipe& recipe, const Prover& prover) {
    Random random(record.start.seed);
    History history(std::move(record));
    while (!history.now().over() && history.length() < recipe.longest_game && !prover.stopped()) {
        const State& state = history.now().state();
        const Seat seat = state.to_move().first();
        const std::string action = history.length() < recipe.random_opening
                                       ? state.random_action(seat, random)
                                       : prover.computer_action(state, recipe.level, random.next());
        if (action == pass_action && !state.must_pass(seat)) break;
        history.take({.seat = seat, .text = action});
    }
    return history;
}

/// Whether the game went on to the goal, and needed every turn. Few positions pass this cheap test.
bool came_true(Pursuit pursuit, const History& game, int depth) {
    for (; pursuit.open() && depth < game.length(); ++depth) {
        pursuit = pursuit.after(game.step(depth).text);
    }
    return pursuit.status() == Status::reached && pursuit.goal().turns == 1;
}

/// Whether the answer is simply the move that scores most at once.
bool is_greedy(const Pursuit& start, const std::string& answer) {
    const auto score_of = [&](const Pursuit& pursuit) {
        return pursuit.state().observe(spectator).scores[start.seat()];
    };
    const double score = score_of(start.after(answer));
    return score > score_of(start) &&
           std::ranges::none_of(start.actions(), [&](const std::string& other) {
               return score_of(start.after(other)) > score;
           });
}

/// Whether several moves survive the reply. Otherwise the answer is only a forced defence.
bool offers_choice(const Pursuit& start) {
    int choices = 0;
    for (const std::string& action : start.actions()) {
        const Pursuit next = start.after(action);
        const auto ends_it = [&](const std::string& reply) {
            return next.after(reply).status() == Status::failed;
        };
        if (next.open() && std::ranges::none_of(next.actions(), ends_it)) ++choices;
        if (choices == fewest_choices) return true;
    }
    return false;
}

/// The cheap questions come first.
bool is_puzzle(const Pursuit& start, const std::string& answer, Prover& prover) {
    return !is_greedy(start, answer) && offers_choice(start) &&
           prover.ease(start.after(answer)) == 1 && !prover.holds_without(start, answer);
}

/// The most points that can be forced, beginning with `action`.
int forced_gain(const State& state, Goal goal, const std::string& action, Prover& prover) {
    do {
        ++goal.points;
    } while (prover.holds(Pursuit(state, goal).after(action)));
    return goal.points - 1;
}

/// The first position at which the move that was played is the answer to a puzzle.
std::optional<Puzzle> puzzle_in(const History& game, const Recipe& recipe, Prover& prover) {
    History way(restarted(game.record()));
    for (int depth = 0; depth <= game.length() - recipe.fewest_left; way.take(game.step(depth++))) {
        if (depth < std::max(shortest_opening, game.length() - recipe.most_left)) continue;
        const State& state = way.now().state();
        const std::string& played = game.step(depth).text;
        Goal goal = recipe.goal;
        if (goal.kind == Kind::gain) goal.points = forced_gain(state, goal, played, prover);
        const Pursuit start(state, goal);
        const bool must_come_true = goal.kind == Kind::win_in || goal.kind == Kind::capture;
        if (must_come_true && !came_true(start, game, depth)) continue;
        if (!is_puzzle(start, played, prover)) continue;
        Message task = recipe.task;
        task.arguments = {verbatim(goal.turns), verbatim(goal.points)};
        return Puzzle{way.record(), goal, std::move(task), played};
    }
    return std::nullopt;
}

}  // namespace

bool has_puzzles(const GameModel& game) {
    return !recipe_text(game).empty();
}

std::optional<Puzzle> find_puzzle(const GameModel& game, Date date, const std::stop_token& stop) {
    if (!has_puzzles(game)) throw Error(say("{0} has no daily puzzle", game.id));
    const Recipe recipe = read_recipe(recipe_text(game));
    const Options options = game.options.resolve(parse_settings(recipe.settings));
    Prover prover(game, stop);
    for (int number = 0; number < most_games && prover.nodes() < most_nodes; ++number) {
        const History played =
            self_play(new_record(game, options, first_seed(date) + number), recipe, prover);
        auto puzzle = puzzle_in(played, recipe, prover);
        if (prover.stopped()) return std::nullopt;
        if (puzzle) return puzzle;
    }
    throw Error(say("no puzzle was found for this day"));
}

}  // namespace parlour::coach
