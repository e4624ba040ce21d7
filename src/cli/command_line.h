#pragma once

#include <string>
#include <vector>

#include "cli/console.h"

namespace parlour::cli {

/// Does what `arguments` ask, the program's name left out, and returns the exit status.
[[nodiscard]] int run(std::vector<std::string> arguments, const Console& console);

}  // namespace parlour::cli
