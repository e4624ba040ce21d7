#pragma once

#include "table/tutor.h"

namespace parlour::minesweeper {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::minesweeper
