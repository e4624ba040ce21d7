#pragma once

#include "table/tutor.h"

namespace parlour::filler {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::filler
