#pragma once

#include <functional>

#include <QAbstractButton>
#include <gmock/gmock.h>

#include "desktop/board/board_widget.h"
#include "desktop/play/presenter.h"
#include "desktop/window/main_window.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {

/// Runs the event loop until `condition` holds. False if it has not after a long while.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

// Input goes to the window as the system would send it, so covers and modal dialogs get their say.
void click_at(QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton);
/// Clicks the visible button that has this text.
void click_button(QWidget& within, const QString& text);
void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Replaces what is in a field, or picks from a list by its first letters.
void type_into(QWidget* field, const QString& text);
/// All that the visible labels and pages say.
[[nodiscard]] std::string text_in(const QWidget& widget);

/// Drives the real main window with clicks and keys, on user folders of its own.
class Window : public testing::Test {
protected:
    using Answer = std::function<void(QWidget& dialog)>;

    Window();

    /// Starts as `parlour ARGUMENTS` would, in place of any window that is open.
    void launch(const QString& arguments = {});
    /// The same for a real-time game, and waits out the countdown.
    void launch_running(const QString& arguments);
    void quit() { window_.reset(); }

    /// Clicks through the menus: {"Settings", "Theme", "Dark"}.
    void choose(const QStringList& path);
    /// Runs `command`, and gives each modal dialog that opens to the next of `answers`.
    void answering(const std::function<void()>& command, std::vector<Answer> answers);
    [[nodiscard]] static Answer button(const QString& text);

    /// Where the target is whose label starts with this cell's name.
    [[nodiscard]] QPoint place_of(std::string_view cell) const;
    /// `cells` is "a1 b2".
    void click(std::string_view cells, Qt::MouseButton button = Qt::LeftButton);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { press(*window_, key, modifiers); }

    [[nodiscard]] desktop::MainWindow& window() const { return *window_; }
    [[nodiscard]] desktop::BoardWidget& board() const;
    /// Null in the gallery.
    [[nodiscard]] desktop::Presenter* presenter() const;
    [[nodiscard]] const Table& table() const { return *presenter()->own_table(); }
    [[nodiscard]] std::vector<std::string> moves() const;
    [[nodiscard]] bool reaches_move(int count) const;
    /// The label with this object name, such as "status" or "warning".
    [[nodiscard]] std::string label(const char* name) const;

    ScratchFolder folder;

private:
    void activate();

    std::unique_ptr<desktop::MainWindow> window_;
};

/// The field with this accessible name. Throws if there is none.
template <class Field>
Field* field(QWidget& dialog, const QString& name) {
    for (Field* one : dialog.findChildren<Field*>()) {
        if (one->accessibleName() == name) return one;
    }
    throw std::runtime_error("no field " + name.toStdString());
}

/// The item of a menu or menu bar that has this text, mnemonic aside. Throws if there is none.
[[nodiscard]] QAction& item_of(const QWidget& menu, const QString& text);

}  // namespace parlour::test
