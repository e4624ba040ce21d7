#pragma once

#include "table/tutor.h"

namespace parlour::reversi {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::reversi
