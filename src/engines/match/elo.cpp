#include "engines/match/elo.h"

#include <cmath>
#include <numbers>

namespace parlour::engines {
namespace {

constexpr double elo_per_log_odds = 400 / std::numbers::ln10;

double expected_score(double elo) {
    return 1 / (1 + std::exp(-elo / elo_per_log_odds));
}

}  // namespace

void Scoresheet::add(Round round) {
    ++rounds_;
    games_ += round.games;
    points_ += round.points;
    games_squared_ += round.games * round.games;
    points_squared_ += round.points * round.points;
    games_times_points_ += round.games * round.points;
}

/// The sum over rounds of (points - score * games)², multiplied out.
double Scoresheet::squared_error(double score) const {
    return points_squared_ - 2 * score * games_times_points_ + score * score * games_squared_;
}

Elo Scoresheet::elo() const {
    constexpr double deviations_for_95_percent = 1.96;
    const double slope = elo_per_log_odds / (mean() * (1 - mean()));
    return {elo_per_log_odds * std::log(mean() / (1 - mean())),
            deviations_for_95_percent * std::sqrt(squared_error(mean())) / games_ * slope};
}

/// Rounds are taken to be normal, with the variance that fits each hypothesis best.
double Scoresheet::log_likelihood_ratio(double lower, double upper) const {
    return rounds_ / 2 *
           std::log(squared_error(expected_score(lower)) / squared_error(expected_score(upper)));
}

SequentialTest::Verdict SequentialTest::verdict(const Scoresheet& sheet) const {
    const double ratio = sheet.log_likelihood_ratio(lower, upper);
    if (std::abs(ratio) < bound) return Verdict::open;
    return ratio > 0 ? Verdict::upper : Verdict::lower;
}

}  // namespace parlour::engines
