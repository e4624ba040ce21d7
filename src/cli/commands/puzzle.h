#pragma once

#include "cli/parser.h"

namespace parlour::cli {

void declare_puzzle(Command& command);

}  // namespace parlour::cli
