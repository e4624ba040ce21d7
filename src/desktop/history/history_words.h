#pragma once

#include <QString>

#include "scene/colour.h"
#include "store/history/entry.h"

/// What the history's views have in common.
namespace parlour::desktop {

/// `name`, or else the options of the board that has none.
[[nodiscard]] QString name_or_board(const Message& name, std::string_view game,
                                    const history::Level& level);
[[nodiscard]] scene::Colour colour_of(history::Result result);

}  // namespace parlour::desktop
