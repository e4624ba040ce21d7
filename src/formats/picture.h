#pragma once

#include <string>

#include "table/record.h"

namespace parlour {

/// The current position as a spectator sees it, in the light theme.
[[nodiscard]] std::string svg_picture(const Record& record);

/// "Go: Ada – Bea", or the game's name alone where nobody has given theirs.
[[nodiscard]] std::string picture_title(const Record& record);

}  // namespace parlour
