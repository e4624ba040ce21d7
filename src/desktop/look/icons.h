#pragma once

#include <QIcon>

namespace parlour::desktop {

/// The drawing look/icon-NAME.svg, in the ink of whichever theme is current when it is painted.
[[nodiscard]] QIcon icon_named(const char* name);
/// For a picture that is made afresh and is already of the right size. QIcon's own constructor
/// would put it in QPixmapCache, which in Qt 6.4 holds on to every key that it has been given.
[[nodiscard]] QIcon icon_showing(QPixmap picture);

}  // namespace parlour::desktop
