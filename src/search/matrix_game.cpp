#include "search/matrix_game.h"

#include <algorithm>
#include <numeric>

namespace parlour {
namespace {

/// Scales weights to add up to 1; all zeros become an even mix.
void normalise(Mix& weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) {
        weight = total > 0 ? weight / total : 1.0 / static_cast<double>(weights.size());
    }
}

/// Plays each choice as often as it regrets not having played it so far.
class Learner {
public:
    explicit Learner(std::size_t choices) : regrets_(choices), mix_(choices), sum_(choices) {
        normalise(mix_);
    }

    [[nodiscard]] const Mix& mix() const { return mix_; }
    /// It is the average over all lessons that converges, not the latest mix.
    [[nodiscard]] Mix average() const {
        Mix average = sum_;
        normalise(average);
        return average;
    }

    void learn(const std::vector<double>& gains, double weight) {
        const double expected = std::inner_product(mix_.begin(), mix_.end(), gains.begin(), 0.0);
        for (std::size_t choice = 0; choice < gains.size(); ++choice) {
            regrets_[choice] = std::max(0.0, regrets_[choice] + gains[choice] - expected);
            sum_[choice] += weight * mix_[choice];
        }
        mix_ = regrets_;
        normalise(mix_);
    }

private:
    std::vector<double> regrets_;
    Mix mix_;
    Mix sum_;
};

}  // namespace

Equilibrium solve_matrix_game(const Payoffs& payoffs, int iterations, Thinking& thinking) {
    constexpr std::size_t entries_per_node = 64;
    const std::size_t height = payoffs.size();
    const std::size_t width = payoffs.front().size();
    Learner rows(height);
    Learner columns(width);
    std::vector<double> gains;
    for (int iteration = 1; iteration <= iterations; ++iteration) {
        const double weight = 1.0 * iteration * iteration;  // Early guesses count for little.
        gains.clear();
        for (const auto& row : payoffs) {
            gains.push_back(std::inner_product(row.begin(), row.end(), columns.mix().begin(), 0.0));
        }
        rows.learn(gains, weight);

        gains.assign(width, 0);
        for (std::size_t row = 0; row < height; ++row) {
            const double chance = rows.mix()[row];
            for (std::size_t column = 0; column < width; ++column) {
                gains[column] -= chance * payoffs[row][column];
            }
        }
        columns.learn(gains, weight);
        if (!thinking.spend(1 + height * width / entries_per_node)) break;
    }
    return {rows.average(), columns.average()};
}

int draw_from(const Mix& mix, Random& random) {
    double left = random.fraction();
    const int last = static_cast<int>(mix.size()) - 1;
    for (int choice = 0; choice < last; ++choice) {
        left -= mix[choice];
        if (left < 0) return choice;
    }
    return last;
}

}  // namespace parlour
