#pragma once

#include "engines/match/tally.h"

namespace parlour::cli {

/// A type of this namespace, where Command::reports() looks for its printers.
struct MatchReport : engines::MatchResult {};

[[nodiscard]] std::string as_text(const engines::MatchResult& report);
[[nodiscard]] std::string as_json(const engines::MatchResult& report);
/// The first player's standing, for the progress bar.
[[nodiscard]] std::string brief_text(const engines::MatchResult& report);

}  // namespace parlour::cli
