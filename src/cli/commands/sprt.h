#pragma once

#include "cli/parser.h"
#include "engines/match/tally.h"

/// The sequential test that `match` and `merge` can run.
namespace parlour::cli {

void add_sequential_test(Command& command, std::optional<std::string>& bounds);
/// Reads `LOWER,UPPER`, in Elo, for a match of so many seats. Throws Error.
[[nodiscard]] std::optional<engines::SequentialTest> parse_test(
    const std::optional<std::string>& text, int seats);

}  // namespace parlour::cli
