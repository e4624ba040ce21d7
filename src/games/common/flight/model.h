#pragma once

#include "games/common/flight/pilot.h"
#include "games/common/flight/position.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::flight {

/// For Ranking::judge.
[[nodiscard]] inline std::optional<Merit> longest_run(const Observation& /*end*/, Duration time) {
    return Merit{.points = time.count()};
}

template <Flight Sight>
[[nodiscard]] GameModel model_of(std::string_view id, const Message& name, const Message& summary,
                                 const Tactics& tactics) {
    return {.id = id,
            .name = name,
            .summary = summary,
            .pace = Pace::real_time,
            .seat_count = always_seats<1>,
            .start = start_with<Position<Sight>>,
            .bot =
                [pilot = Pilot(tactics)](const Observation& seen, Thinking& thinking) mutable {
                    return input_name(pilot.answer(seen.as<Sight>(), thinking));
                },
            .length_cap = arcade_length_cap,
            .ranking = Ranking{.judge = longest_run}};
}

}  // namespace parlour::flight
