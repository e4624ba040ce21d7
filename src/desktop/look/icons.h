#pragma once

#include <QIcon>

namespace parlour::desktop {

/// The drawing look/icon-NAME.svg, in the ink of whichever theme is current when it is painted.
[[nodiscard]] QIcon icon_named(const char* name);

}  // namespace parlour::desktop
