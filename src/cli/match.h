#pragma once

#include "cli/console.h"
#include "cli/elo.h"
#include "store/position_request.h"

namespace parlour::cli {

struct MatchRequest {
    PositionRequest position;  ///< Its players are the entrants.
    int games = 0;
    Budget budget;
    int jobs = 1;
    std::optional<std::string> out_folder;
};

struct MatchResult {
    struct Entrant {
        Player player;
        int wins = 0;
        int losses = 0;
        double points = 0;
        double mean_score = 0;
    };
    /// In seconds of play.
    struct Length {
        double mean = 0;
        double error = 0;  ///< Half the width of the mean's 95% interval.
        double longest = 0;
    };

    Seed seed = 0;
    int games = 0;
    int draws = 0;
    std::vector<Entrant> entrants;  ///< In the order of --seat.
    std::optional<Elo> elo;         ///< Of the first against the rest; none in a solo game.
    std::optional<Length> length;   ///< Only in real time.
};

[[nodiscard]] MatchResult match(const MatchRequest& request, const Console& console);
[[nodiscard]] std::string as_text(const MatchResult& report);

}  // namespace parlour::cli
