#pragma once

#include <QString>

#include "core/message.h"
#include "core/option_schema.h"
#include "table/player.h"

/// Messages as the window shows them.
namespace parlour::desktop {

[[nodiscard]] QString translated(const Message& message);
/// Translated, and with a capital letter.
[[nodiscard]] QString sentence(const Message& message);

/// "Level 2, easy".
[[nodiscard]] Message level_text(int level);
/// "Width: 9 · Height: 9 · Mines: 10". Flags that are off are left out.
[[nodiscard]] QString options_text(const OptionSchema& schema, const Options& options);

}  // namespace parlour::desktop
