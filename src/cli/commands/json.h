#pragma once

#include "cli/commands/bench.h"
#include "cli/commands/best.h"
#include "cli/commands/convert.h"
#include "cli/commands/hint.h"
#include "cli/commands/list.h"
#include "cli/commands/perft.h"
#include "cli/commands/show.h"
#include "cli/commands/solve.h"
#include "engines/match/tally.h"

/// Each report as one line of JSON. Scripts rely on these keys: add, but never rename or remove.
namespace parlour::cli {

[[nodiscard]] std::string as_json(const GameList& report);
[[nodiscard]] std::string as_json(const ShownPosition& report);
[[nodiscard]] std::string as_json(const Converted& report);
[[nodiscard]] std::string as_json(const PerftCount& report);
[[nodiscard]] std::string as_json(const Decision& report);
[[nodiscard]] std::string as_json(const Advice& report);
[[nodiscard]] std::string as_json(const SolvedPosition& report);
[[nodiscard]] std::string as_json(const engines::MatchResult& report);
[[nodiscard]] std::string as_json(const std::vector<Speed>& report);

}  // namespace parlour::cli
