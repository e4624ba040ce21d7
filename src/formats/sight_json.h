#pragma once

#include <nlohmann/json_fwd.hpp>

#include "table/state.h"

/// The Sight of a game that keeps_secrets(), as docs/observations.md describes it. Of the state,
/// only its game and its options count.
namespace parlour {

[[nodiscard]] nlohmann::json write_sight(const State& any_state_of_that_game,
                                         const Observation& seen);

/// Throws an Error that names the field at fault. Pass the observation's `to_move`: the sight of a
/// game that has ended is then refused if somebody is to move, since no bot can play in it.
[[nodiscard]] std::shared_ptr<const AnySight> read_sight(const State& any_state_of_that_game,
                                                         const nlohmann::json& sight,
                                                         SeatSet to_move = {});

}  // namespace parlour
