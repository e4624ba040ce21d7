#pragma once

#include "table/tutor.h"

namespace parlour::quixo {

[[nodiscard]] Tutor tutor();

}  // namespace parlour::quixo
