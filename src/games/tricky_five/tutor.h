#pragma once

#include "table/tutor.h"

namespace parlour::tricky_five {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::tricky_five
