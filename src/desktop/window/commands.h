#pragma once

class QAction;
class QMenu;
class QWidget;

namespace parlour::desktop {

class GroundMenu;
class Presenter;

/// The items of the Game and Help menus. The window says what each does.
struct Commands {
    explicit Commands(QWidget* window);

    /// Offers only what can be done now. `presenter` is null in the gallery.
    void update(const Presenter* presenter) const;

    QMenu* game_menu;
    QMenu* help_menu;
    GroundMenu* ground_menu;

    QAction* new_game;
    QAction* options;
    QAction* players;
    QAction* restart;
    QAction* gallery;
    QAction* open;
    QAction* save;
    QAction* export_game;
    QAction* copy;
    QAction* paste;
    QAction* pause;
    QAction* undo;
    QAction* redo;
    QAction* hint;
    QAction* offer_draw;
    QAction* resign;
    QAction* top_ten;
    QAction* quit;
    QAction* about_game;
    QAction* about_parlour;
};

}  // namespace parlour::desktop
