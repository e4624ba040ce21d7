#pragma once

class QMenu;
class QWidget;

namespace parlour::desktop {

/// Zooms whichever board the window shows, and gives the window the whole screen.
[[nodiscard]] QMenu* make_view_menu(QWidget& window);

}  // namespace parlour::desktop
