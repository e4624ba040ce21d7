#pragma once

#include "table/tutor.h"

namespace parlour::gomoku {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::gomoku
