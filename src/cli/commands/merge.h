#pragma once

#include "engines/match/tally.h"

namespace parlour::cli {

/// The result of the match whose shards were saved in these folders. It changes none of them.
[[nodiscard]] engines::MatchResult merge(const std::vector<std::string>& folders,
                                         const std::optional<std::string>& sequential_test);

}  // namespace parlour::cli
