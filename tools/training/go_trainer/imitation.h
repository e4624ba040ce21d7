#pragma once

#include "go_trainer/parameters.h"
#include "go_trainer/self_play.h"

namespace parlour::go::trainer {

/// Fits the prior and the playouts to the moves that the search preferred in these games.
[[nodiscard]] Parameters imitate(const std::vector<Game>& games);

}  // namespace parlour::go::trainer
