#pragma once

#include "table/tutor.h"

namespace parlour::robot_pigs {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::robot_pigs
