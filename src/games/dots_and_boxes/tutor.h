#pragma once

#include "table/tutor.h"

namespace parlour::dots_and_boxes {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::dots_and_boxes
