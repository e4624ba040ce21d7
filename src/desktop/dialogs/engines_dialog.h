#pragma once

#include <optional>

#include "store/settings.h"

class QWidget;

namespace parlour::desktop {

/// Lets the user add, change, test and remove engines. Empty if they cancel.
[[nodiscard]] std::optional<KnownEngines> ask_for_engines(QWidget* parent,
                                                          const KnownEngines& engines);

}  // namespace parlour::desktop
