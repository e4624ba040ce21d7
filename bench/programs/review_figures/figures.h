#pragma once

#include "table/record.h"

/// Each plays games with the options of `start`, and gives lines to print.
namespace parlour::figures {

/// How often a review with no solver tells rightly whether a move changed the result. Each game
/// gives one position, after `least_moves` to `most_moves`.
[[nodiscard]] std::string agreement(const Record& start, int positions, int least_moves,
                                    int most_moves, Random& random);

/// How well the winning chances foretell the results of games between equal players.
[[nodiscard]] std::string calibration(const Record& start, int games, int level, Random& random);

}  // namespace parlour::figures
