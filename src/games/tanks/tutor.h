#pragma once

#include "table/tutor.h"

namespace parlour::tanks {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::tanks
