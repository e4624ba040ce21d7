#pragma once

#include "core/observation.h"
#include "table/edit_kit.h"

namespace parlour::prisoner_go {

[[nodiscard]] EditKit edit_kit(const Observation& seen);

}  // namespace parlour::prisoner_go
