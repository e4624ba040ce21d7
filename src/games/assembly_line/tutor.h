#pragma once

#include "table/tutor.h"

namespace parlour::assembly_line {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::assembly_line
