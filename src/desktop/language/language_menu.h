#pragma once

class QMenu;
class QWidget;

namespace parlour {
class UserData;
}

namespace parlour::desktop {

/// Switches the language, and stores the choice. `data` must outlive the menu.
[[nodiscard]] QMenu* make_language_menu(UserData& data, QWidget* parent);

}  // namespace parlour::desktop
