#include "engines/match/tally.h"

#include <algorithm>
#include <cmath>

#include "engines/match/schedule.h"

namespace parlour::engines {
namespace {

/// The first entrant's mean result against each other one. Sharing a fate counts as a draw.
double points_of_first(SeatSet winners, int entrants) {
    const int own_wins = winners.contains(0) ? 1 : 0;
    const double wins_of_rest = winners.size() - own_wins;
    return (1 + own_wins - wins_of_rest / (entrants - 1)) / 2;
}

MatchResult::Length length_of(const std::vector<GameResult>& games) {
    const auto count = static_cast<double>(games.size());
    double mean = 0;
    for (const GameResult& game : games) mean += *game.seconds / count;
    double squares = 0;
    for (const GameResult& game : games) squares += std::pow(*game.seconds - mean, 2);
    return {mean, 1.96 * std::sqrt(squares / std::max(count - 1, 1.0) / count),
            *std::ranges::max(games, {}, &GameResult::seconds).seconds};
}

MatchResult::Entrant entrant_in(const std::vector<GameResult>& games, int entrant, int draws) {
    MatchResult::Entrant total;
    for (const GameResult& game : games) {
        if (game.winners.contains(entrant)) ++total.wins;
        if (game.forfeiters.contains(entrant)) ++total.forfeits;
        total.mean_score += game.scores[entrant];
    }
    total.mean_score /= std::max(1, static_cast<int>(games.size()));
    total.losses = static_cast<int>(games.size()) - draws - total.wins;
    total.points = total.wins + draws / 2.0;
    return total;
}

}  // namespace

GameResult result_of(const Record& game, int number) {
    const History history(game);
    const Observation end = history.now().observe(spectator);
    if (!end.outcome) throw Error(say("the game is not over"));
    SeatSet forfeiters;
    for (int depth = 0; depth < history.depth(); ++depth) {
        if (history.step(depth).kind == Step::Kind::forfeit)
            forfeiters.insert(history.step(depth).seat);
    }
    GameResult result;
    if (game.game->pace == Pace::real_time)
        result.seconds = 1.0 * history.now().tick_count() / ticks_per_second;
    for (int entrant = 0; entrant < game.start.seat_count; ++entrant) {
        const Seat seat = seat_of(entrant, number, game.start.seat_count);
        if (end.outcome->winners.contains(seat)) result.winners.insert(entrant);
        if (forfeiters.contains(seat)) result.forfeiters.insert(entrant);
        result.scores[entrant] = end.scores[seat];
    }
    return result;
}

void Tally::add(int number, const GameResult& game) {
    games_.emplace(number, game);
    while (test_ && !decided() && round(rounds_tested_).games == seats()) {
        tested_.add(round(rounds_tested_++));
    }
}

bool Tally::decided() const {
    return test_ && rounds_tested_ > 0 && test_->verdict(tested_) != SequentialTest::Verdict::open;
}

Round Tally::round(int index) const {
    Round round;
    for (int number = index * seats(); number < (index + 1) * seats(); ++number) {
        if (!has(number)) continue;
        round.points += points_of_first(games_.at(number).winners, seats());
        ++round.games;
    }
    return round;
}

MatchResult Tally::result() const {
    const bool solo = seats() == 1;
    std::vector<GameResult> games;
    MatchResult total;
    Scoresheet sheet;
    int latest_round = -1;
    for (const auto& [number, game] : games_) {
        if (decided() && number / seats() >= rounds_tested_) break;
        games.push_back(game);
        if (solo) continue;
        if (game.winners.empty()) ++total.draws;
        if (number / seats() > latest_round) sheet.add(round(latest_round = number / seats()));
    }
    total.games = static_cast<int>(games.size());
    for (int entrant = 0; entrant < seats(); ++entrant) {
        total.entrants.push_back(entrant_in(games, entrant, total.draws));
        total.entrants.back().name = names_[entrant];
    }
    if (!solo) total.elo = sheet.elo();
    if (!games.empty() && games.front().seconds) total.length = length_of(games);
    if (test_) {
        total.test = {*test_, tested_.log_likelihood_ratio(test_->lower, test_->upper),
                      decided() ? test_->verdict(tested_) : SequentialTest::Verdict::open};
    }
    return total;
}

}  // namespace parlour::engines
