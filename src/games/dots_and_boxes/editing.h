#pragma once

#include "core/cell.h"
#include "core/observation.h"
#include "table/edit_kit.h"

namespace parlour::dots_and_boxes {

/// After the dot at its top left: `box-a1`.
[[nodiscard]] std::string box_name(Cell spot);

[[nodiscard]] EditKit edit_kit(const Observation& seen);

}  // namespace parlour::dots_and_boxes
