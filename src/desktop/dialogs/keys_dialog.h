#pragma once

#include "store/settings.h"

class QWidget;

namespace parlour::desktop {

/// Lets the user rebind the keys of the real-time games. Empty if they cancel.
[[nodiscard]] std::optional<KeyChoices> ask_for_keys(QWidget* parent, const KeyChoices& choices);

}  // namespace parlour::desktop
