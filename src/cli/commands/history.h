#pragma once

#include "cli/console.h"
#include "table/record.h"

namespace parlour::cli {

/// Adds a game that has just ended to the history. A failure is only a warning.
void keep_finished(const Record& record, const Console& console);

}  // namespace parlour::cli
