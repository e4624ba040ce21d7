#pragma once

#include "core/observation.h"
#include "table/edit_kit.h"

namespace parlour::quixo {

[[nodiscard]] EditKit edit_kit(const Observation& seen);

}  // namespace parlour::quixo
