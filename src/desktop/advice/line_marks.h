#pragma once

#include "scene/game_view.h"
#include "table/standing.h"

namespace parlour::desktop {

/// The line's moves, numbered, for as long as the board as it stands can show them plainly.
/// Empty if that is only the first.
[[nodiscard]] scene::Items mark_line(const scene::GameView& view, const scene::Context& context,
                                     Standing then, const std::vector<std::string>& line);

}  // namespace parlour::desktop
