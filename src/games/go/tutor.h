#pragma once

#include "table/tutor.h"

namespace parlour::go {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::go
