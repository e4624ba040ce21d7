#pragma once

#include "table/tutor.h"

namespace parlour::morris {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::morris
