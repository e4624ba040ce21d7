#include "desktop/window/settings_menu.h"

#include <QActionGroup>

#include "desktop/dialogs/engines_dialog.h"
#include "desktop/dialogs/keys_dialog.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

using scene::PieceColours;
using scene::PieceShape;

SettingsMenu::SettingsMenu(const UserSettings& settings, QWidget* parent)
    : QMenu(translated(say("&Settings")), parent), settings_(settings) {
    add_check_box(translated(say("Cell &labels")), &scene::Preferences::labels);
    add_check_box(translated(say("Strike through the &winning line")),
                  &scene::Preferences::strike_through);
    addSeparator();

    const auto starter = [](bool program) {
        return [program](UserSettings& next) { next.program_starts = program; };
    };
    add_radios(addMenu(translated(say("&Starts"))), {{translated(say("&Program")), starter(true)},
                                                     {translated(say("&User")), starter(false)}});

    const auto shape = [](PieceShape value) {
        return [value](UserSettings& next) { next.preferences.shape = value; };
    };
    const auto colours = [](PieceColours value) {
        return [value](UserSettings& next) { next.preferences.colours = value; };
    };
    QMenu* pieces = addMenu(translated(say("&Pieces")));
    add_radios(pieces, {{translated(say("&Stones")), shape(PieceShape::stones)},
                        {translated(say("&Crosses and noughts")), shape(PieceShape::marks)},
                        {translated(say("S&quares and diamonds")), shape(PieceShape::tiles)}});
    pieces->addSeparator();
    add_radios(pieces,
               {{translated(say("&Black and white")), colours(PieceColours::black_and_white)},
                {translated(say("&Red and yellow")), colours(PieceColours::red_and_yellow)},
                {translated(say("Blue and &orange")), colours(PieceColours::blue_and_orange)}});

    add_theme_menu();
    add_sound_menu();
    addAction(translated(say("&Keys…")), this, [this] {
        UserSettings next = settings_;
        next.keys = ask_for_keys(parentWidget(), settings_.keys).value_or(settings_.keys);
        emit chosen(next);
    });
    addAction(translated(say("&Engines…")), this, [this] {
        UserSettings next = settings_;
        next.engines =
            ask_for_engines(parentWidget(), settings_.engines).value_or(settings_.engines);
        emit chosen(next);
    });
}

void SettingsMenu::add_theme_menu() {
    const auto theme = [](std::optional<scene::Theme> value) {
        return [value](UserSettings& next) { next.theme = value; };
    };
    QMenu* menu = addMenu(translated(say("&Theme")));
    add_radios(menu, {{translated(say("&Follow the desktop")), theme(std::nullopt)},
                      {translated(say("&Light")), theme(scene::Theme::light)},
                      {translated(say("&Dark")), theme(scene::Theme::dark)}});
    for (QAction* action : menu->actions())
        connect(action, &QAction::triggered, this, &SettingsMenu::theme_picked);
    menu->addSeparator();
    add_check_box(menu, translated(say("&High contrast")), &UserSettings::high_contrast);
    add_check_box(menu, translated(say("&Reduced motion")), &UserSettings::reduced_motion);
}

void SettingsMenu::add_sound_menu() {
    QMenu* sound = addMenu(translated(say("S&ound")));
    add_check_box(sound, translated(say("&Mute")), &UserSettings::muted)
        ->setShortcut(Qt::CTRL | Qt::Key_M);
    sound->addSeparator();
    std::vector<Radio> volumes;
    for (const int volume : {25, 50, 75, 100}) {
        volumes.push_back({translated(say("Volume {0}%", volume)),
                           [volume](UserSettings& next) { next.volume = volume; }});
    }
    add_radios(sound, volumes);
}

void SettingsMenu::add_check_box(const QString& text, bool scene::Preferences::* flag) {
    QAction* action = addAction(text);
    action->setCheckable(true);
    action->setChecked(settings_.preferences.*flag);
    connect(action, &QAction::triggered, this, [this, flag](bool on) {
        UserSettings next = settings_;
        next.preferences.*flag = on;
        emit chosen(next);
    });
}

QAction* SettingsMenu::add_check_box(QMenu* menu, const QString& text, bool UserSettings::* flag) {
    QAction* action = menu->addAction(text);
    action->setCheckable(true);
    action->setChecked(settings_.*flag);
    connect(action, &QAction::triggered, this, [this, flag](bool on) {
        UserSettings next = settings_;
        next.*flag = on;
        emit chosen(next);
    });
    return action;
}

void SettingsMenu::add_radios(QMenu* menu, const std::vector<Radio>& radios) {
    auto* group = new QActionGroup(menu);
    for (const Radio& radio : radios) {
        QAction* action = group->addAction(menu->addAction(radio.text));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, radio] {
            UserSettings next = settings_;
            radio.choose(next);
            emit chosen(next);
        });
        // The item that is on is the one that would change nothing.
        connect(menu, &QMenu::aboutToShow, action, [this, action, radio] {
            UserSettings next = settings_;
            radio.choose(next);
            action->setChecked(next == settings_);
        });
    }
}

}  // namespace parlour::desktop
