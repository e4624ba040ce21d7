#include "cli/match.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cli/jobs.h"
#include "core/text.h"
#include "formats/save_file.h"
#include "store/game_files.h"
#include "table/history.h"
#include "table/play_out.h"

namespace parlour::cli {
namespace {

/// One game's end, by entrant rather than by seat.
struct GameResult {
    SeatSet winners;
    PerSeat<double> scores{};
    int ticks = 0;
};

Record checked_opening(const PositionRequest& position) {
    Record opening = open_position(position);
    if (std::ssize(position.players) != opening.start.seat_count) {
        throw Error(say_count(opening.start.seat_count, "{1} needs {0} --seat, not {2}",
                              "{1} needs --seat {0} times, not {2}", opening.game->id,
                              position.players.size()));
    }
    if (!people(opening.players).empty()) {
        throw Error(say("--seat human cannot play a match; use random or a level from {0} to {1}",
                        lowest_level, highest_level));
    }
    if (History(opening).now().over()) throw Error(say("the game is already over"));
    return opening;
}

void make_folder(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw Error(say("cannot make the folder {0}: {1}", quote(folder), error.message()));
}

/// Each game follows from the opening and its number alone, so any thread may play it.
class Schedule {
public:
    Schedule(const MatchRequest& request, Record opening, Clock clock)
        : request_(request), opening_(std::move(opening)), clock_(std::move(clock)) {}

    [[nodiscard]] GameResult play(int number) const {
        const Seed variation = derive_seed(~opening_.start.seed, number);
        const History game(play_out(set_up(number), clock_, request_.budget, variation));
        if (request_.out_folder) save_game(game.record(), file_of(number));

        const Observation end = game.now().observe(spectator);
        GameResult result{.ticks = game.now().tick_count()};
        for (int entrant = 0; entrant < seat_count(); ++entrant) {
            const Seat seat = seat_of(entrant, number);
            if (end.outcome->winners.contains(seat)) result.winners.insert(entrant);
            result.scores[entrant] = end.scores[seat];
        }
        return result;
    }

private:
    [[nodiscard]] int seat_count() const { return opening_.start.seat_count; }
    [[nodiscard]] Seat seat_of(int entrant, int number) const {
        return (entrant + number) % seat_count();
    }

    [[nodiscard]] Record set_up(int number) const {
        // Given moves may be legal only on their own board, so they keep its seed.
        const bool fixed = request_.position.names_file() || opening_.current != MoveTree::root;
        Record record = fixed ? opening_
                              : new_record(*opening_.game, opening_.start.options,
                                           derive_seed(opening_.start.seed, number / seat_count()));
        record.time_limit = opening_.time_limit;
        for (int entrant = 0; entrant < seat_count(); ++entrant) {
            record.players[seat_of(entrant, number)] = opening_.players[entrant];
        }
        return record;
    }

    [[nodiscard]] std::filesystem::path file_of(int number) const {
        const std::size_t digits = std::to_string(request_.games).size();
        return std::filesystem::path(*request_.out_folder) /
               fmt::format("{}-{:0{}}{}", opening_.game->id, number + 1, digits, save_extension);
    }

    const MatchRequest& request_;
    Record opening_;
    Clock clock_;
};

/// The first entrant's mean result against each other one. Sharing a fate counts as a draw.
double result_of_first(SeatSet winners, int entrants) {
    const int own_wins = winners.contains(0) ? 1 : 0;
    const double wins_of_rest = winners.size() - own_wins;
    return (1 + own_wins - wins_of_rest / (entrants - 1)) / 2;
}

MatchResult::Length length_of(const std::vector<GameResult>& games) {
    const auto count = static_cast<double>(games.size());
    const auto seconds = [](const GameResult& game) { return 1.0 * game.ticks / ticks_per_second; };
    double mean = 0;
    for (const GameResult& game : games) mean += seconds(game) / count;
    double squares = 0;
    for (const GameResult& game : games) squares += std::pow(seconds(game) - mean, 2);
    return {mean, 1.96 * std::sqrt(squares / std::max(count - 1, 1.0) / count),
            seconds(std::ranges::max(games, {}, &GameResult::ticks))};
}

MatchResult tally(const Record& opening, const std::vector<GameResult>& games) {
    const int entrants = opening.start.seat_count;
    MatchResult total{.seed = opening.start.seed, .games = static_cast<int>(games.size())};
    if (opening.game->pace == Pace::real_time) total.length = length_of(games);
    if (entrants > 1) {
        std::vector<double> results;
        for (const GameResult& game : games) {
            if (game.winners.empty()) ++total.draws;
            results.push_back(result_of_first(game.winners, entrants));
        }
        total.elo = estimate_elo(results);
    }
    for (int entrant = 0; entrant < entrants; ++entrant) {
        int wins = 0;
        double scores = 0;
        for (const GameResult& game : games) {
            if (game.winners.contains(entrant)) ++wins;
            scores += game.scores[entrant];
        }
        total.entrants.push_back({.player = opening.players[entrant],
                                  .wins = wins,
                                  .losses = total.games - total.draws - wins,
                                  .points = wins + total.draws / 2.0,
                                  .mean_score = scores / total.games});
    }
    return total;
}

std::string entrant_name(const Player& player) {
    return (player.kind == Player::Kind::computer ? "level " : "") + player_word(player);
}

}  // namespace

MatchResult match(const MatchRequest& request, const Console& console) {
    const Record opening = checked_opening(request.position);
    if (request.out_folder) make_folder(*request.out_folder);
    const Schedule schedule(request, opening, console.clock);
    std::vector<GameResult> games(request.games);
    run_jobs(request.games, request.jobs, console,
             [&](int number) { games[number] = schedule.play(number); });
    return tally(opening, games);
}

std::string as_text(const MatchResult& report) {
    std::string text =
        fmt::format("{}, seed {}\n{:<10}{:>10}{:>8}{:>8}{:>8}{:>12}\n",
                    english(say_count(report.games, "{0} game", "{0} games")), report.seed,
                    "player", "points", "wins", "draws", "losses", "mean score");
    for (const MatchResult::Entrant& entrant : report.entrants) {
        text += fmt::format("{:<10}{:>10}{:>8}{:>8}{:>8}{:>12.2f}\n", entrant_name(entrant.player),
                            entrant.points, entrant.wins, report.draws, entrant.losses,
                            entrant.mean_score);
    }
    if (const auto& length = report.length) {
        text += fmt::format("A game lasts {:.1f} ± {:.1f} s (95%); the longest, {:.1f} s\n",
                            length->mean, length->error, length->longest);
    }
    if (report.elo) {
        text += fmt::format("Elo of the first player: {:+.0f} ± {:.0f} (95%)\n",
                            report.elo->difference, report.elo->error);
    }
    return text;
}

}  // namespace parlour::cli
