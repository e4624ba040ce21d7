#include "desktop/language/language_menu.h"

#include <QActionGroup>
#include <QMenu>

#include "desktop/language/language.h"
#include "desktop/look/words.h"
#include "store/user_data.h"

namespace parlour::desktop {

QMenu* make_language_menu(UserData& data, QWidget* parent) {
    auto* menu = new QMenu(translated(say("L&anguage")), parent);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& name, std::string_view code) {
        QAction* action = group->addAction(menu->addAction(name));
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, menu, [&data, code] {
            use_language(code);
            data.set(&UserSettings::language, std::string(code));
        });
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, code] { action->setChecked(code == chosen_language()); });
    };
    add(translated(say("The &system's language")), "");
    menu->addSeparator();
    for (const Language& language : languages) {
        add(QString::fromUtf8(language.own_name), language.code);
    }
    return menu;
}

}  // namespace parlour::desktop
