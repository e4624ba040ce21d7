#pragma once

#include "core/option_schema.h"

/// The option `speed` of the games with a StepTimer.
namespace parlour {

[[nodiscard]] OptionSpec speed_option(int usual);
[[nodiscard]] QuickRow quick_speeds();

}  // namespace parlour
