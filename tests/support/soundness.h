#pragma once

#include <string>

#include "core/observation.h"
#include "scene/scene.h"

/// What must hold in every game at every step. Each function names a fault, or gives "".
namespace parlour::test {

[[nodiscard]] std::string fault_in(const Observation& seen, int seat_count);
[[nodiscard]] std::string fault_in(const TextBoard& board);
[[nodiscard]] std::string fault_in(const scene::Scene& scene, int seat_count);

}  // namespace parlour::test
