#pragma once

#include "core/message.h"
#include "table/move_tree.h"

namespace parlour {

/// How a list of moves shows the step. Empty for one that it leaves out.
[[nodiscard]] Message step_text(const Step& step);

}  // namespace parlour
