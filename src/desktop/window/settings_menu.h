#pragma once

#include <QMenu>

#include "store/settings.h"

namespace parlour::desktop {

/// Shows the user's settings, and reports each change as a whole new set.
class SettingsMenu : public QMenu {
    Q_OBJECT

public:
    /// `settings` must outlive the menu.
    SettingsMenu(const UserSettings& settings, QWidget* parent);

signals:
    void chosen(const parlour::UserSettings& settings);
    /// Even if the setting was so already.
    void theme_picked();

private:
    using Change = std::function<void(UserSettings&)>;
    struct Radio {
        QString text;
        Change choose;
    };

    void add_check_box(const QString& text, bool scene::Preferences::* flag);
    QAction* add_check_box(QMenu* menu, const QString& text, bool UserSettings::* flag);
    void add_theme_menu();
    void add_sound_menu();
    void add_radios(QMenu* menu, const std::vector<Radio>& radios);

    const UserSettings& settings_;
};

}  // namespace parlour::desktop
