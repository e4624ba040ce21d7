#pragma once

#include <optional>

#include "store/settings.h"
#include "table/record.h"

class QWidget;

namespace parlour::desktop {

/// Asks who is to play on in this game. Empty if the user cancels.
[[nodiscard]] std::optional<Players> ask_for_players(QWidget* parent, Record record,
                                                     const KnownEngines& engines);

}  // namespace parlour::desktop
