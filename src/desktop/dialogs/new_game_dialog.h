#pragma once

#include <optional>

#include "store/settings.h"
#include "table/setup.h"

class QWidget;

namespace parlour::desktop {

/// Lets the user change `setup`, and gives the game that it begins. Empty if they cancel.
[[nodiscard]] std::optional<Record> ask_for_new_game(QWidget* parent, const Setup& setup,
                                                     const KnownEngines& engines);

}  // namespace parlour::desktop
