#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::tanks {

/// Walks its shots in, as a gunner does: it misjudges the first, and makes up for a part of each
/// miss with the next. A higher level starts closer and corrects more.
[[nodiscard]] std::string choose_move(const Observation& seen, Thinking& thinking);

}  // namespace parlour::tanks
