#pragma once

/// The statistics of a match; docs/matches.md gives the methods.
namespace parlour::engines {

/// One player's games from one opening. They tend to cancel out, so they count as one sample.
struct Round {
    double points = 0;  ///< 1 for each win, and 0.5 for each draw.
    int games = 0;
};

struct Elo {
    double difference = 0;
    double error = 0;  ///< Half the width of the 95% interval.
};

/// Sums over rounds. Its figures are finite even with none.
class Scoresheet {
public:
    void add(Round round);

    [[nodiscard]] Elo elo() const;
    /// The log of how much likelier the results are at the upper Elo difference than at the lower.
    [[nodiscard]] double log_likelihood_ratio(double lower, double upper) const;

private:
    [[nodiscard]] double mean() const { return points_ / games_; }
    [[nodiscard]] double squared_error(double score) const;

    // These begin with half a win and half a loss, so that a clean sweep has a rating and a spread.
    double rounds_ = 1;
    double games_ = 1;
    double points_ = 0.5;
    double games_squared_ = 1;
    double points_squared_ = 0.5;
    double games_times_points_ = 0.5;
};

/// Wald's sequential test of whether a player is `lower` or `upper` Elo stronger than the rest,
/// with a chance of 5% to be wrong either way.
struct SequentialTest {
    enum class Verdict { open, lower, upper };
    /// ln(0.95 / 0.05).
    static constexpr double bound = 2.944;

    double lower = 0;
    double upper = 0;

    [[nodiscard]] Verdict verdict(const Scoresheet& sheet) const;
};

}  // namespace parlour::engines
