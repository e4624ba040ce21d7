#pragma once

#include "games/common/arcade/arcade_input.h"
#include "table/game_model.h"

namespace parlour {

/// Completes the model of a game in real time for one, whose top ten are the fastest wins.
[[nodiscard]] inline GameModel against_the_clock(GameModel model) {
    model.pace = Pace::real_time;
    model.seat_count = always_seats<1>;
    model.length_cap = arcade_length_cap;
    model.ranking = Ranking{.judge = fastest_win};
    return model;
}

}  // namespace parlour
