#pragma once

#include <vector>

#include <QStringList>

class QMenuBar;

namespace parlour::desktop {

struct Shortcut {
    QString deed;
    QStringList keys;  ///< Any one of them does it.
};

struct ShortcutGroup {
    QString title;
    std::vector<Shortcut> shortcuts;
};

/// The board's keys, those that the items of the menus have now, and those of the pages.
[[nodiscard]] std::vector<ShortcutGroup> all_shortcuts(const QMenuBar& bar);

}  // namespace parlour::desktop
