#pragma once

#include "store/history/archive.h"

namespace parlour::history {

enum class Mix {
    many_games,
    one_game,
    one_solo_game  ///< On thousands of different boards.
};

/// Keeps `count` short games of chance moves. It does nothing if the archive has as many.
void fill(const Archive& archive, Mix mix, int count);

}  // namespace parlour::history
