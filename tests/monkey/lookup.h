#pragma once

#include <QApplication>

#include "desktop/play/game_screen.h"
#include "desktop/window/main_window.h"
#include "desktop/window/page_stack.h"

/// Ways to find things in the window.
namespace parlour::test {

/// The window that takes input now: a menu, a dialog or the main one.
[[nodiscard]] inline QWidget& surface_of(desktop::MainWindow& window) {
    if (QWidget* popup = QApplication::activePopupWidget()) return *popup;
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? *dialog : window;
}

/// The first of its kind that is visible and enabled, or null.
template <class Widget>
[[nodiscard]] Widget* on_show(const QWidget& within) {
    for (Widget* widget : within.findChildren<Widget*>()) {
        if (widget->isVisible() && widget->isEnabled()) return widget;
    }
    return nullptr;
}

/// Null unless a page covers the game or the gallery.
[[nodiscard]] inline desktop::Page* page_of(const desktop::MainWindow& window) {
    return window.findChild<desktop::PageStack*>()->top();
}

/// Null when no game is open.
[[nodiscard]] inline desktop::Presenter* presenter_of(const desktop::MainWindow& window) {
    return window.findChild<desktop::GameScreen*>()->presenter();
}

}  // namespace parlour::test
