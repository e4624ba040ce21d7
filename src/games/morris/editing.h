#pragma once

#include "core/observation.h"
#include "table/edit_kit.h"

namespace parlour::morris {

[[nodiscard]] EditKit edit_kit(const Observation& seen);

}  // namespace parlour::morris
