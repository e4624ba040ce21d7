#pragma once

#include "table/tutor.h"

namespace parlour::prisoner_go {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::prisoner_go
