#pragma once

#include "games/morris/tutor_choice.h"

namespace parlour::morris {

/// A Reason for an action that neither makes a threat nor leaves one to the other seat.
[[nodiscard]] Message quiet_reason(const Choice& choice);

}  // namespace parlour::morris
