#pragma once

#include "cli/parser.h"
#include "table/record.h"

namespace parlour::cli {

void declare_history(Command& command);

/// Adds a game that has just ended to the history. A failure is only a warning.
void keep_finished(const Record& record, const Console& console);

}  // namespace parlour::cli
