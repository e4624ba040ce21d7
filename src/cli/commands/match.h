#pragma once

#include "cli/console.h"
#include "cli/engine_settings.h"
#include "engines/match/tally.h"
#include "store/position_request.h"

namespace parlour::cli {

/// What a match adds to a position, whose players are the entrants. Texts are as they were typed.
struct MatchRequest {
    int games = 0;
    int jobs = 1;
    std::optional<std::string> out_folder;
    std::optional<std::string> openings_file;
    std::optional<int> opening_moves;
    std::optional<std::string> shard;
    std::optional<std::string> sequential_test;
};

[[nodiscard]] engines::MatchResult match(PositionRequest position, const MatchRequest& request,
                                         const Budget& budget,
                                         const EngineSettings& engine_settings,
                                         const Console& console);

/// Reads `LOWER,UPPER`, in Elo, for a match of so many seats. Throws Error.
[[nodiscard]] std::optional<engines::SequentialTest> parse_test(
    const std::optional<std::string>& text, int seats);

}  // namespace parlour::cli
