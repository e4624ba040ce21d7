#pragma once

#include <QColor>

#include "scene/colour.h"

namespace parlour::desktop {

/// Restyles the whole application. Widgets that paint themselves are repainted.
void apply_theme(scene::Theme theme);
[[nodiscard]] scene::Theme current_theme();

/// In the current theme.
[[nodiscard]] QColor to_qt(scene::Colour colour);

}  // namespace parlour::desktop
