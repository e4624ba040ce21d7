#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::dots_and_boxes {

[[nodiscard]] std::string choose_line(const Observation& seen, Thinking& thinking);

}  // namespace parlour::dots_and_boxes
