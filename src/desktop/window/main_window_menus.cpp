// The main window's menus, and what each item does.

#include <QMenuBar>

#include "desktop/access/shortcuts_dialog.h"
#include "desktop/advice/adviser.h"
#include "desktop/dialogs/help_dialogs.h"
#include "desktop/dialogs/prompts.h"
#include "desktop/history/history.h"
#include "desktop/language/language_menu.h"
#include "desktop/learn/learn.h"
#include "desktop/play/game_screen.h"
#include "desktop/window/endings.h"
#include "desktop/window/game_exchange.h"
#include "desktop/window/ground_menu.h"
#include "desktop/window/main_window.h"
#include "desktop/window/settings_menu.h"
#include "desktop/window/view_menu.h"

namespace parlour::desktop {

void MainWindow::build_menu_bar() {
    auto* settings_menu = new SettingsMenu(data_.settings(), this);
    settings_menu->addMenu(make_language_menu(data_, this));
    connect(settings_menu, &SettingsMenu::chosen, this, &MainWindow::change_settings);
    connect(settings_menu, &SettingsMenu::theme_picked, this,
            [this] { appearance_.stop_overriding(); });
    for (QMenu* menu : std::initializer_list<QMenu*>{commands_.game_menu, make_view_menu(*this),
                                                     commands_.coach_menu, commands_.network_menu,
                                                     settings_menu, commands_.help_menu}) {
        if (menu == commands_.help_menu) menuBar()->addSeparator();
        menuBar()->addMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, &MainWindow::pause_if_real_time);
    }
}

void MainWindow::connect_commands() {
    // A command that fails says why, and leaves the game on the screen as it was.
    const auto on = [this](QAction* action, const std::function<void()>& command) {
        connect(action, &QAction::triggered, this, [this, action, command] {
            if (action != commands_.pause) pause_if_real_time();
            try {
                command();
            } catch (const Error& error) {
                show_problem(this, error.message());
            }
        });
    };
    on(commands_.new_game, [this] { flow_->start_new_game(); });
    on(commands_.options, [this] { flow_->start_with_options(); });
    on(commands_.players, [this] { flow_->change_players(); });
    on(commands_.restart, [this] { flow_->restart(); });
    on(commands_.gallery, [this] { show_gallery(); });
    on(commands_.open, [this] { exchange_->open(); });
    on(commands_.save, [this] { exchange_->save(); });
    on(commands_.export_game, [this] { exchange_->export_game(); });
    on(commands_.copy, [this] { exchange_->copy(); });
    on(commands_.paste, [this] { exchange_->paste(); });
    on(commands_.pause, [this] { presenter()->toggle_pause(); });
    on(commands_.undo, [this] { presenter()->undo(); });
    on(commands_.redo, [this] { presenter()->redo(); });
    on(commands_.offer_draw, [this] { negotiate_draw(this, *presenter()); });
    on(commands_.resign, [this] { ask_to_resign(this, *presenter()); });
    on(commands_.top_ten, [this] { flow_->show_scores(); });
    on(commands_.history, [this] { open_history(*this); });
    on(commands_.quit, [this] { close(); });
    new Adviser(*this, *screen_, *commands_.hint, *commands_.coach_menu);
    on(commands_.review, [this] { flow_->review_game(); });
    on(commands_.lesson, [this] { open_lesson(*this); });
    on(commands_.puzzle, [this] { open_puzzle(*this); });
    on(commands_.set_up, [this] { flow_->set_up_position(); });
    on(commands_.host, [this] { flow_->host(); });
    on(commands_.join, [this] { flow_->join(); });
    on(commands_.resume_hosting, [this] { flow_->resume_hosting(); });
    on(commands_.about_game, [this] { show_about_game(*this); });
    on(commands_.shortcuts, [this] { show_shortcuts(*menuBar()); });
    on(commands_.about_parlour, [this] { show_about_parlour(this); });

    connect(commands_.ground_menu, &GroundMenu::chosen, this, [this](const Setting& setting) {
        Setup setup = current_setup();
        setup.options = setup.game->options.changed(setup.options, {setting});
        flow_->start(setup);
    });
    connect(commands_.ground_menu, &GroundMenu::failed, this,
            [this](const Message& problem) { show_problem(this, problem); });
}

void MainWindow::change_settings(const UserSettings& settings) {
    const UserSettings before = data_.settings();
    data_.set_settings(settings);
    appearance_.follow_settings();
    if (settings.volume != before.volume || settings.muted != before.muted)
        play_sound(scene::Sound::gain);
    if (!presenter()) return;
    screen_->set_key_choices(settings.keys);
    presenter()->set_preferences(settings.preferences);
    screen_->refresh();
    if (settings.program_starts != before.program_starts) flow_->change_starter();
}

}  // namespace parlour::desktop
