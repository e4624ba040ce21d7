#pragma once

#include <vector>

namespace parlour::cli {

struct Elo {
    double difference = 0;
    double error = 0;  ///< Half the width of the 95% interval.
};

/// From one player's result in each game: 1 for a win, 0.5 for a draw, 0 for a loss.
/// Both figures are always finite; docs/cli.md gives the method.
[[nodiscard]] Elo estimate_elo(const std::vector<double>& results);

}  // namespace parlour::cli
