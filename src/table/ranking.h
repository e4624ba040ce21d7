#pragma once

#include <cstdint>
#include <optional>

#include "core/observation.h"
#include "core/options.h"
#include "core/time.h"

namespace parlour {

/// A claim to a place in a top ten. More points rank higher; of equals, the shorter time.
struct Merit {
    Seat seat = 0;
    std::int64_t points = 0;
    std::optional<Duration> time;  ///< If only a part of the game's time counts.
};

/// How a game's top tens are kept. There is one for each set of options.
struct Ranking {
    struct Column {
        Message title;
        Message (*cell)(const Options& options, std::int64_t points) = nullptr;
    };

    /// Empty for a result that is not ranked, such as a loss.
    std::optional<Merit> (*judge)(const Observation& end, Duration time) = nullptr;
    std::vector<Column> columns;  ///< Beside name and time.
    bool has_combined_list = false;
};

/// For Ranking::judge.
[[nodiscard]] inline std::optional<Merit> fastest_win(const Observation& end, Duration /*time*/) {
    if (!end.outcome || end.outcome->winners.empty()) return std::nullopt;
    return Merit{.seat = end.outcome->winners.first()};
}

}  // namespace parlour
