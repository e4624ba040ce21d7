#pragma once

#include "core/random.h"
#include "monkey/hands.h"

class QMenu;

namespace parlour::desktop {
class BoardWidget;
class MainWindow;
}  // namespace parlour::desktop

namespace parlour::test {

/// Chooses each input. Even chances would seldom finish a game or hit a button, so it favours
/// what can be pressed, plays in streaks, and takes the gallery's games in turn.
class Whims {
public:
    /// After `stay` inputs with one game, it heads for the next.
    Whims(Hands& hands, Seed seed, int stay) : hands_(hands), random_(seed), stay_(stay) {}

    Hands::Input next(desktop::MainWindow& window);

private:
    Hands::Input in_menu(QMenu& menu);
    Hands::Input in_dialog(QWidget& dialog);
    Hands::Input in_main_window(desktop::MainWindow& window);
    Hands::Input play(desktop::MainWindow& window);
    Hands::Input on_board(desktop::BoardWidget& board);
    Hands::Input choose_game(QWidget& gallery);
    Hands::Input use_shortcut(desktop::MainWindow& window);
    Hands::Input use_control(QWidget& window);
    Hands::Input use_mouse(QWidget& widget, QPoint place, QPoint other_place);
    Hands::Input press_any_key(QWidget& window);
    Hands::Input resize(QWidget& window);

    [[nodiscard]] QPoint place_in(const QRect& area);

    Hands& hands_;
    Random random_;
    int stay_;
    int stayed_ = 0;
    int streak_ = 0;
    std::vector<int> games_to_come_;
};

}  // namespace parlour::test
