#include "desktop/window/view_menu.h"

#include <QMenu>

#include "desktop/board/board_widget.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

/// Null in the gallery, and under a cover.
BoardWidget* board_on_show(const QWidget& window) {
    for (BoardWidget* board : window.findChildren<BoardWidget*>()) {
        if (board->isVisible() && board->isEnabled()) return board;
    }
    return nullptr;
}

void add_zoom(QMenu& menu, const Message& text, const QList<QKeySequence>& keys, int steps) {
    const QWidget& window = *menu.parentWidget();
    QAction* action = menu.addAction(translated(text), &menu, [&window, steps] {
        BoardWidget* board = board_on_show(window);
        if (board) steps == 0 ? board->zoom().reset() : board->zoom_by(steps);
    });
    action->setShortcuts(keys);
    // Greyed only while the menu is open, since nothing tells it when the keys would work again.
    QObject::connect(&menu, &QMenu::aboutToShow, action, [&window, action, steps] {
        BoardWidget* board = board_on_show(window);
        action->setEnabled(board &&
                           (steps > 0 ? !board->zoom().is_at_most() : board->zoom().is_in()));
    });
    QObject::connect(&menu, &QMenu::aboutToHide, action, [action] { action->setEnabled(true); });
}

}  // namespace

QMenu* make_view_menu(QWidget& window) {
    auto* menu = new QMenu(translated(say("&View")), &window);
    add_zoom(*menu, say("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 1);
    add_zoom(*menu, say("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, -1);
    add_zoom(*menu, say("&Whole board"), {Qt::CTRL | Qt::Key_0}, 0);
    menu->addSeparator();
    QAction* full = menu->addAction(translated(say("&Full screen")), Qt::Key_F11, menu, [&window] {
        window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
    });
    full->setCheckable(true);
    full->setAutoRepeat(false);
    QObject::connect(menu, &QMenu::aboutToShow, full,
                     [&window, full] { full->setChecked(window.isFullScreen()); });
    return menu;
}

}  // namespace parlour::desktop
