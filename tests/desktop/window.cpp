#include "desktop/window.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QScrollArea>
#include <QTest>
#include <QTextBrowser>

#include "core/text.h"
#include "desktop/arguments.h"
#include "desktop/language/language.h"
#include "desktop/play/game_screen.h"

namespace parlour::test {

bool eventually(const std::function<bool()>& condition) {
    constexpr int long_while_ms = 30'000;
    return QTest::qWaitFor(condition, long_while_ms);
}

void click_at(QWidget& widget, QPoint place, Qt::MouseButton button) {
    QApplication::processEvents();
    QWidget* window = widget.window();
    QTest::mouseClick(window->windowHandle(), button, {}, widget.mapTo(window, place));
}

void click_button(QWidget& within, const QString& text) {
    QApplication::processEvents();
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (!button->isVisible() || button->text().remove('&') != text) continue;
        for (auto* area : within.findChildren<QScrollArea*>()) area->ensureWidgetVisible(button);
        return click_at(*button, {10, button->height() / 2});
    }
    ADD_FAILURE() << "There is no button " << text.toStdString();
}

void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.window()->windowHandle(), key, modifiers);
}

void type_into(QWidget* field, const QString& text) {
    ASSERT_NE(field, nullptr);
    field->setFocus();
    if (!field->inherits("QComboBox")) QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

std::string text_in(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible()) texts << label->text();
    }
    for (const QTextBrowser* page : widget.findChildren<QTextBrowser*>()) {
        texts << page->toPlainText();
    }
    return texts.join('\n').toStdString();
}

QAction& item_of(const QWidget& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (action->isVisible() && action->text().remove('&') == text) return *action;
    }
    throw std::runtime_error("There is no item " + text.toStdString());
}

Window::Window() {
    qputenv("XDG_DATA_HOME", (folder / "data").c_str());
    qputenv("XDG_CONFIG_HOME", (folder / "config").c_str());
}

void Window::launch(const QString& arguments) {
    quit();
    const auto asked = desktop::parse_arguments(QProcess::splitCommand("parlour " + arguments));
    window_ = std::make_unique<desktop::MainWindow>(UserData::Access::user_folders, asked.theme);
    if (asked.language) desktop::use_language(*asked.language);
    if (asked.position) {
        window_->open_position(open_position(*asked.position), *asked.position);
    } else {
        window_->reopen();
    }
    if (asked.window) window_->resize(*asked.window);
    window_->show();
    activate();
}

void Window::launch_running(const QString& arguments) {
    launch(arguments);
    ASSERT_TRUE(eventually([this] { return !table().paused(); }));
}

/// There is no window manager to do it.
void Window::activate() {
    if (!window_->isVisible()) return;
    window_->activateWindow();
    ASSERT_TRUE(eventually([this] { return window_->isActiveWindow(); }));
}

void Window::choose(const QStringList& path) {
    QMenuBar& bar = *window_->menuBar();
    QAction* item = &item_of(bar, path.front());
    click_at(bar, bar.actionGeometry(item).center());
    for (const QString& text : path.mid(1)) {
        QMenu* menu = item->menu();
        ASSERT_TRUE(eventually([menu] { return menu->isVisible(); }));
        item = &item_of(*menu, text);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
    }
    activate();
}

void Window::answering(const std::function<void()>& command, std::vector<Answer> answers) {
    std::size_t asked = 0;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || dialog->property("answered").toBool()) return;
        dialog->setProperty("answered", true);
        // From another timer, since this one is silent until it returns, and answers may nest.
        QTimer::singleShot(0, dialog, [dialog, &answers, index = asked++] {
            dialog->activateWindow();
            QApplication::processEvents();
            if (index < answers.size()) answers[index](*dialog);
            dialog->close();
        });
    });
    watch.start(5);
    command();
    EXPECT_EQ(asked, answers.size()) << "dialogs opened";
    activate();
}

Window::Answer Window::button(const QString& text) {
    return [text](QWidget& dialog) { click_button(dialog, text); };
}

QPoint Window::place_of(std::string_view cell) const {
    QApplication::processEvents();
    for (const scene::Target& target : board().timeline().scene().targets) {
        if (split(english(target.label), ',').front() != cell) continue;
        return board().viewport().to_logical(target.box.centre()).toPoint();
    }
    throw std::runtime_error("There is no target " + std::string(cell));
}

void Window::click(std::string_view cells, Qt::MouseButton button) {
    for (const std::string_view cell : words(cells)) click_at(board(), place_of(cell), button);
}

desktop::BoardWidget& Window::board() const {
    return *window_->findChild<desktop::BoardWidget*>();
}

desktop::Presenter* Window::presenter() const {
    return window_->findChild<desktop::GameScreen*>()->presenter();
}

std::vector<std::string> Window::moves() const {
    std::vector<std::string> texts;
    for (const ListedMove& move : presenter()->table().moves()) texts.push_back(english(move.text));
    return texts;
}

bool Window::reaches_move(int count) const {
    return eventually([&] { return std::ssize(presenter()->table().moves()) >= count; });
}

std::string Window::label(const char* name) const {
    return window_->findChild<QLabel*>(name)->text().toStdString();
}

}  // namespace parlour::test
