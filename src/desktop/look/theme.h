#pragma once

#include <QColor>

#include "scene/colour.h"

namespace parlour::desktop {

[[nodiscard]] scene::Theme current_theme();

/// In the current theme.
[[nodiscard]] QColor to_qt(scene::Colour colour);

}  // namespace parlour::desktop
