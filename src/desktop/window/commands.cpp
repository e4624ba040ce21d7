#include "desktop/window/commands.h"

#include <QMenu>

#include "desktop/look/words.h"
#include "desktop/play/presenter.h"
#include "desktop/window/ground_menu.h"

namespace parlour::desktop {
namespace {

QAction* add(QMenu* menu, const Message& text, const QList<QKeySequence>& shortcuts = {}) {
    QAction* action = menu->addAction(translated(text));
    action->setShortcuts(shortcuts);
    action->setAutoRepeat(false);
    return action;
}

}  // namespace

Commands::Commands(QWidget* window)
    : game_menu(new QMenu(translated(say("&Game")), window)),
      help_menu(new QMenu(translated(say("&Help")), window)),
      ground_menu(new GroundMenu(window)),
      new_game(add(game_menu, say("&New"), {Qt::CTRL | Qt::Key_N, Qt::Key_F2})),
      options(add(game_menu, say("&Options…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N})),
      players(add(game_menu, say("Change p&layers…"))),
      restart(add(game_menu, say("R&estart"), {Qt::CTRL | Qt::Key_R})),
      gallery(add(game_menu, say("&Gallery"), {Qt::CTRL | Qt::Key_G})),
      open(add(game_menu, say("Open a &file…"), {Qt::CTRL | Qt::Key_O})),
      save(add(game_menu, say("&Save…"), {Qt::CTRL | Qt::Key_S})),
      export_game(add(game_menu, say("E&xport…"), {Qt::CTRL | Qt::Key_E})),
      copy(add(game_menu, say("&Copy the game"), {Qt::CTRL | Qt::Key_C})),
      paste(add(game_menu, say("P&aste a game"), {Qt::CTRL | Qt::Key_V})),
      pause(add(game_menu, say("&Pause"), {Qt::Key_P, Qt::CTRL | Qt::Key_P, Qt::Key_Pause})),
      undo(add(game_menu, say("&Undo"), {Qt::CTRL | Qt::Key_Z})),
      redo(add(game_menu, say("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})),
      hint(add(game_menu, say("&Hint"), {Qt::Key_H})),
      offer_draw(add(game_menu, say("Offer a &draw"))),
      resign(add(game_menu, say("Res&ign"))),
      top_ten(add(game_menu, say("&Top ten"), {Qt::CTRL | Qt::Key_T})),
      quit(add(game_menu, say("&Quit"), {Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_Q})),
      about_game(add(help_menu, say("About the &game"), {Qt::Key_F1})),
      about_parlour(add(help_menu, say("About &Parlour"))) {
    options->setIconText(translated(say("Options")));
    game_menu->insertMenu(restart, ground_menu);
    for (QAction* first_of_group : {open, pause, top_ten, quit})
        game_menu->insertSeparator(first_of_group);
}

void Commands::update(const Presenter* presenter) const {
    for (QAction* action : {players, restart, gallery, save, export_game, copy}) {
        action->setEnabled(presenter != nullptr);
    }
    ground_menu->suit(presenter ? &presenter->game().model : nullptr);
    if (!presenter) {
        for (QAction* action : {pause, undo, redo, hint, offer_draw, resign})
            action->setEnabled(false);
        return;
    }
    const Table& table = presenter->table();
    const bool paused = presenter->cover() == Presenter::Cover::paused;
    pause->setEnabled(!table.over());
    pause->setText(translated(paused ? say("Resu&me") : say("&Pause")));
    undo->setVisible(!presenter->real_time());
    undo->setEnabled(table.can_undo());
    redo->setVisible(!presenter->real_time());
    redo->setEnabled(table.can_redo());
    hint->setVisible(table.game().hint != nullptr);
    hint->setEnabled(table.can_hint());
    offer_draw->setVisible(table.allows_draws());
    offer_draw->setEnabled(presenter->person_at_screen().has_value());
    resign->setEnabled(presenter->person_at_screen().has_value());
}

}  // namespace parlour::desktop
