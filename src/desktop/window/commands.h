#pragma once

class QAction;
class QMenu;
class QWidget;

namespace parlour::desktop {

class GroundMenu;
class Presenter;
class Stage;

/// The items of the Game, Coach, Network and Help menus. The window says what each does.
struct Commands {
    explicit Commands(QWidget* window);

    /// Offers only what can be done now. `presenter` is null unless a game is being played.
    void update(const Stage& stage, const Presenter* presenter, bool has_record) const;

    QMenu* game_menu;
    QMenu* coach_menu;
    QMenu* network_menu;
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
    QAction* offer_draw;
    QAction* resign;
    QAction* top_ten;
    QAction* history;
    QAction* quit;
    QAction* hint;
    QAction* review;
    QAction* lesson;
    QAction* puzzle;
    QAction* set_up;
    QAction* host;
    QAction* join;
    QAction* resume_hosting;
    QAction* about_game;
    QAction* shortcuts;
    QAction* about_parlour;
};

}  // namespace parlour::desktop
