#include "monkey/whims.h"

#include <numeric>

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>

#include "desktop/board/board_widget.h"
#include "desktop/gallery/gallery.h"
#include "desktop/gallery/game_card.h"
#include "monkey/lookup.h"

namespace parlour::test {
namespace {

using Input = Hands::Input;

constexpr std::array steering_keys{Qt::Key_Up,    Qt::Key_Down,  Qt::Key_Left, Qt::Key_Right,
                                   Qt::Key_Up,    Qt::Key_Down,  Qt::Key_Left, Qt::Key_Right,
                                   Qt::Key_W,     Qt::Key_A,     Qt::Key_S,    Qt::Key_D,
                                   Qt::Key_Space, Qt::Key_Return};
constexpr std::array editing_keys{
    Qt::Key_Tab, Qt::Key_Tab,    Qt::Key_Backtab,  Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Home,
    Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Escape,    Qt::Key_Menu,   Qt::Key_F10};
constexpr std::u16string_view odd_characters = u"-.,:;+?/\\<>&%{}\"'*ÉŐЖ漢";
constexpr std::array modifier_keys{Qt::ShiftModifier, Qt::ShiftModifier, Qt::ControlModifier,
                                   Qt::AltModifier};

constexpr std::array page_keys{Qt::CTRL | Qt::SHIFT | Qt::Key_R, Qt::CTRL | Qt::Key_L,
                               Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_H};

bool is_control(const QWidget& widget) {
    const auto* list = qobject_cast<QAbstractItemView*>(widget.parentWidget());
    return (list && list->viewport() == &widget) || widget.inherits("QAbstractButton") ||
           widget.inherits("QComboBox") || widget.inherits("QAbstractSpinBox") ||
           widget.inherits("QLineEdit") || widget.inherits("QAbstractSlider") ||
           widget.inherits("QTabBar");
}

void scroll_to(QWidget& widget) {
    for (QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(&widget);
    }
}

QList<QAction*> usable(QList<QAction*> actions) {
    actions.removeIf([](const QAction* action) {
        return action->isSeparator() || !action->isVisible() || !action->isEnabled();
    });
    return actions;
}

/// Each usable item, once for every command that it leads to.
QList<QAction*> ways_through(const QWidget& menu) {
    QList<QAction*> ways;
    for (QAction* item : usable(menu.actions())) {
        const qsizetype below = item->menu() ? ways_through(*item->menu()).size() : 0;
        ways.insert(ways.size(), std::max<qsizetype>(1, below), item);
    }
    return ways;
}

}  // namespace

Input Whims::next(desktop::MainWindow& window) {
    ++stayed_;
    QWidget& surface = surface_of(window);
    if (auto* menu = qobject_cast<QMenu*>(&surface)) return in_menu(*menu);
    return &surface == &window ? in_main_window(window) : in_dialog(surface);
}

Input Whims::in_menu(QMenu& menu) {
    const QList<QAction*> items = ways_through(menu);
    if (items.empty()) return hands_.press(menu, Qt::Key_Escape);
    if (random_.percent(10)) return press_any_key(menu);
    if (random_.percent(5))
        return hands_.click(menu, place_in(menu.rect().adjusted(0, 0, 200, 50)));
    return hands_.click(menu, menu.actionGeometry(random_.pick(items)).center());
}

Input Whims::in_dialog(QWidget& dialog) {
    const int roll = random_.below(100);
    if (roll < 55) return use_control(dialog);
    if (roll < 83) return press_any_key(dialog);
    if (roll < 93) return hands_.press(dialog, Qt::Key_Return);
    if (roll < 97 || dialog.windowType() == Qt::Popup) return hands_.press(dialog, Qt::Key_Escape);
    return resize(dialog);
}

Input Whims::in_main_window(desktop::MainWindow& window) {
    if (auto* gallery = on_show<desktop::Gallery>(window)) {
        streak_ = 0;
        if (random_.percent(15)) return choose_game(*gallery);
    } else if (stayed_ > stay_ && random_.percent(50)) {
        return hands_.press(window, Qt::CTRL | Qt::Key_G);
    } else if (streak_ > 0 || random_.percent(6)) {
        streak_ = streak_ > 0 ? streak_ - 1 : random_.below(60);
        return play(window);
    }
    const int roll = random_.below(100);
    if (roll < 4) return hands_.press(window, random_.pick(page_keys));
    if (roll < 42) return use_control(window);
    if (roll < 66) return press_any_key(window);
    if (roll < 72) return use_mouse(window, place_in(window.rect()), place_in(window.rect()));
    if (roll < 82) return use_shortcut(window);
    if (roll < 87) return resize(window);
    QMenuBar& bar = *window.menuBar();
    const QList<QAction*> menus = random_.percent(50) ? ways_through(bar) : usable(bar.actions());
    return hands_.click(bar, bar.actionGeometry(random_.pick(menus)).center());
}

Input Whims::play(desktop::MainWindow& window) {
    const desktop::Presenter* game = page_of(window) ? nullptr : presenter_of(window);
    if (game && game->table().over()) streak_ = 0;
    if (game && game->cover() == desktop::Presenter::Cover::paused) {
        return hands_.press(window, Qt::CTRL | Qt::Key_P);
    }
    if (game && game->real_time() && random_.percent(90)) {
        return hands_.press(window, random_.pick(steering_keys), random_.percent(50));
    }
    auto* board = on_show<desktop::BoardWidget>(window);
    if (!board || random_.percent(game ? 3 : 25)) return use_control(window);
    if (random_.percent(20)) return hands_.press(window, random_.pick(steering_keys));
    return on_board(*board);
}

Input Whims::on_board(desktop::BoardWidget& board) {
    const std::vector<scene::Target>& targets = board.timeline().scene().targets;
    const auto place = [&] {
        if (targets.empty() || random_.percent(8)) return place_in(board.rect());
        const scene::Target* target = nullptr;
        for (int tries = 0; tries < 8; ++tries) {
            target = &targets[random_.below(static_cast<int>(targets.size()))];
            if (target->primary && target->primary.kind != scene::Intent::Kind::refuse) break;
        }
        const QPoint centre = board.viewport().to_logical(target->box.centre()).toPoint();
        return board.rect().contains(centre) ? centre : place_in(board.rect());
    };
    const QPoint first = place();
    return use_mouse(board, first, place());
}

Input Whims::choose_game(QWidget& gallery) {
    const auto cards = gallery.findChildren<desktop::GameCard*>();
    if (games_to_come_.empty()) {
        games_to_come_.resize(cards.size());
        std::iota(games_to_come_.begin(), games_to_come_.end(), 0);
        random_.shuffle(games_to_come_);
    }
    desktop::GameCard& card = *cards[games_to_come_.back()];
    if (!card.isVisible()) {
        // A search or a group has hidden it, and the first group is that of all games.
        QWidget& all = *gallery.findChild<QButtonGroup*>()->buttons().constFirst();
        return hands_.click(all, all.rect().center());
    }
    games_to_come_.pop_back();
    stayed_ = 0;
    streak_ = random_.below(40);
    scroll_to(card);
    return hands_.click(card, card.rect().center());
}

Input Whims::use_shortcut(desktop::MainWindow& window) {
    QList<QKeySequence> shortcuts;
    for (const QAction* action : usable(window.findChildren<QAction*>())) {
        if (!action->shortcuts().empty()) shortcuts << random_.pick(action->shortcuts());
    }
    return hands_.press(window, random_.pick(shortcuts)[0]);
}

Input Whims::use_control(QWidget& window) {
    const bool any_widget = random_.percent(15);
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window ||
               !(any_widget || is_control(*widget));
    });
    QWidget& widget = widgets.empty() ? window : *random_.pick(widgets);
    scroll_to(widget);
    const QPoint place = place_in(widget.rect());
    return use_mouse(widget, place, place_in(widget.rect()));
}

Input Whims::use_mouse(QWidget& widget, QPoint place, QPoint other_place) {
    const int roll = random_.below(100);
    if (roll < 76) return hands_.click(widget, place);
    if (roll < 81) return hands_.click(widget, place, Qt::LeftButton, 2);
    if (roll < 86) return hands_.click(widget, place, Qt::RightButton);
    if (roll < 88) return hands_.click(widget, place, Qt::MiddleButton);
    if (roll < 95) return hands_.drag(widget, place, other_place, Qt::LeftButton);
    if (roll < 96) return hands_.drag(widget, place, other_place, Qt::MiddleButton);
    const Qt::KeyboardModifiers held = random_.percent(30) ? Qt::ControlModifier : Qt::NoModifier;
    return hands_.turn_wheel(widget, place, random_.between(-3, 3), held);
}

Input Whims::press_any_key(QWidget& window) {
    const int roll = random_.below(100);
    int key = random_.pick(odd_characters);
    if (roll < 35) {
        key = random_.pick(steering_keys);
    } else if (roll < 60) {
        key = random_.pick(editing_keys);
    } else if (roll < 78) {
        key = random_.between(Qt::Key_A, Qt::Key_Z);
    } else if (roll < 93) {
        key = random_.between(Qt::Key_0, Qt::Key_9);
    }
    const auto modifier = random_.percent(20) ? random_.pick(modifier_keys) : Qt::NoModifier;
    return hands_.press(window, QKeyCombination(modifier, Qt::Key(key)));
}

Input Whims::resize(QWidget& window) {
    const QSize screen = window.screen()->size();
    return hands_.resize(
        window, {random_.between(200, screen.width()), random_.between(200, screen.height())});
}

QPoint Whims::place_in(const QRect& area) {
    return area.topLeft() + QPoint{random_.below(std::max(1, area.width())),
                                   random_.below(std::max(1, area.height()))};
}

}  // namespace parlour::test
