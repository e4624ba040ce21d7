#pragma once

#include "core/observation.h"
#include "table/edit_kit.h"

namespace parlour::four_in_a_row {

[[nodiscard]] EditKit edit_kit(const Observation& seen);

}  // namespace parlour::four_in_a_row
