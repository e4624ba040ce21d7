#pragma once

#include "cli/console.h"
#include "store/finished_games.h"
#include "table/table.h"

namespace parlour::cli {

/// For a ranked result that has been entered: asks for a name if it has a place, and shows the
/// list. A failure is only a warning.
void show_rank(const Table& table, FinishedGames& finished, const Console& console);

}  // namespace parlour::cli
