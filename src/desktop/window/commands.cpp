#include "desktop/window/commands.h"

#include <QMenu>

#include "coach/puzzle/puzzle.h"
#include "desktop/learn/learn.h"
#include "desktop/look/icons.h"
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
      coach_menu(new QMenu(translated(say("&Coach")), window)),
      network_menu(new QMenu(translated(say("&Network")), window)),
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
      offer_draw(add(game_menu, say("Offer a &draw"))),
      resign(add(game_menu, say("Res&ign"))),
      top_ten(add(game_menu, say("&Top ten"), {Qt::CTRL | Qt::Key_T})),
      history(add(game_menu, say("&History and statistics"), {Qt::CTRL | Qt::Key_H})),
      quit(add(game_menu, say("&Quit"), {Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_Q})),
      hint(add(coach_menu, say("&Hint"), {Qt::Key_H})),
      review(add(coach_menu, say("&Review"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R})),
      lesson(add(coach_menu, say("&Learn to play"), {Qt::CTRL | Qt::Key_L})),
      puzzle(add(coach_menu, say("&Daily puzzle"), {Qt::CTRL | Qt::Key_D})),
      set_up(add(coach_menu, say("&Set up a position"))),
      host(add(network_menu, say("&Host a game…"))),
      join(add(network_menu, say("&Join a game…"), {Qt::CTRL | Qt::Key_J})),
      resume_hosting(add(network_menu, say("&Resume hosting"))),
      about_game(add(help_menu, say("About the &game"), {Qt::Key_F1})),
      shortcuts(add(help_menu, say("&Keyboard shortcuts"), {Qt::CTRL | Qt::Key_Question})),
      about_parlour(add(help_menu, say("About &Parlour"))) {
    options->setIconText(translated(say("Options")));
    gallery->setIcon(icon_named("gallery"));
    options->setIcon(icon_named("options"));
    undo->setIcon(icon_named("undo"));
    hint->setIcon(icon_named("hint"));
    pause->setIcon(icon_named("pause"));
    game_menu->insertMenu(restart, ground_menu);
    for (QAction* first_of_group : {open, pause, top_ten, quit})
        game_menu->insertSeparator(first_of_group);
}

void Commands::update(const Stage& stage, const Presenter* presenter, bool has_record) const {
    const GameModel& game = stage.current_game();
    const Table* own_table = presenter ? presenter->own_table() : nullptr;
    for (QAction* action : {players, restart}) action->setEnabled(own_table != nullptr);
    for (QAction* action : {save, export_game, copy}) action->setEnabled(has_record);
    review->setEnabled(presenter && has_record);
    lesson->setEnabled(has_lesson(game));
    puzzle->setEnabled(coach::has_puzzles(game));
    set_up->setEnabled(game.edit_kit != nullptr);
    ground_menu->suit(own_table ? &game : nullptr);
    if (!presenter) {
        for (QAction* action : {pause, undo, redo, hint, offer_draw, resign})
            action->setEnabled(false);
        return;
    }
    const AnyTable& table = presenter->table();
    const bool paused = presenter->cover() == Presenter::Cover::paused;
    const bool has_say = own_table || !people(table.players()).empty();
    pause->setEnabled(!table.over() && has_say && (!paused || table.hold().may_resume));
    const QString pause_text = translated(paused ? say("Resu&me") : say("&Pause"));
    if (pause_text != pause->text()) pause->setIcon(icon_named(paused ? "resume" : "pause"));
    pause->setText(pause_text);
    undo->setVisible(!presenter->real_time());
    undo->setEnabled(table.can_undo());
    redo->setVisible(!presenter->real_time());
    redo->setEnabled(own_table && own_table->can_redo());
    hint->setVisible(!presenter->real_time() && own_table);
    hint->setEnabled(presenter->seat_to_advise().has_value());
    offer_draw->setVisible(table.allows_draws());
    offer_draw->setEnabled(presenter->person_at_screen().has_value());
    resign->setEnabled(presenter->person_at_screen().has_value());
}

}  // namespace parlour::desktop
