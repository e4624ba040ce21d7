#pragma once

#include "cli/console.h"
#include "table/table.h"

namespace parlour::cli {

/// For a ranked result: enters it, asks for a name if it gets a place, and shows the list.
/// A failure is only a warning.
void rank_result(const Table& table, const Console& console);

}  // namespace parlour::cli
