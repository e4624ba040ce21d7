#pragma once

#include "table/tutor.h"

namespace parlour::four_in_a_row {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::four_in_a_row
