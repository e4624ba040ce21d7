#pragma once

#include <optional>

#include "table/record.h"

class QWidget;

namespace parlour::desktop {

/// Lets the user choose options and players, starting from these. Empty if they cancel.
[[nodiscard]] std::optional<Record> ask_for_new_game(QWidget* parent, const GameModel& game,
                                                     const Options& options,
                                                     const Players& players);

}  // namespace parlour::desktop
