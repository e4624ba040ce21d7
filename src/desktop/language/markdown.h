#pragma once

#include <string_view>

#include <QString>

namespace parlour::desktop {

/// Translates each line of a game's help, and each cell of its tables, as tools/translations cuts
/// them. Like any pattern, `markdown` must last as long as the program.
[[nodiscard]] QString translated_markdown(std::string_view markdown);

}  // namespace parlour::desktop
