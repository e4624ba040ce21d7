#include "cli/elo.h"

#include <cmath>
#include <numbers>

namespace parlour::cli {

Elo estimate_elo(const std::vector<double>& results) {
    // Half a win and half a loss are added, so that a clean sweep has a rating and a spread.
    const double games = static_cast<double>(results.size()) + 1;
    double sum = 0.5;
    double sum_of_squares = 0.5;
    for (const double result : results) {
        sum += result;
        sum_of_squares += result * result;
    }
    const double mean = sum / games;
    const double standard_error = std::sqrt((sum_of_squares / games - mean * mean) / games);

    constexpr double scale = 400 / std::numbers::ln10;
    constexpr double deviations_for_95_percent = 1.96;
    const double slope = scale / (mean * (1 - mean));
    return {scale * std::log(mean / (1 - mean)),
            deviations_for_95_percent * standard_error * slope};
}

}  // namespace parlour::cli
