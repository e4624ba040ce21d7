#pragma once

#include <deque>
#include <functional>

#include <QEvent>
#include <QKeyCombination>
#include <QWidget>

namespace parlour::test {

/// Turns an input into the events that a window system would send for it. They go out one at a
/// time, since any of them may open a modal dialog, and not return until that has closed.
class Hands {
public:
    /// What an input is, for the counts and the trail.
    struct Input {
        const char* kind;
        QString detail;
    };

    Input click(QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton,
                int times = 1);
    Input drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button);
    Input turn_wheel(QWidget& widget, QPoint place, int notches, Qt::KeyboardModifiers modifiers);
    /// With `hold`, the key stays down until the next key has been pressed.
    Input press(QWidget& window, QKeyCombination key, bool hold = false);
    Input resize(QWidget& window, QSize size);

    [[nodiscard]] bool busy() const { return !waiting_.empty(); }
    void send_next();

private:
    using Event = std::function<void(QWindow&)>;

    [[nodiscard]] static std::function<void()> for_window_of(const QWidget& widget, Event event);
    void add_mouse(QWidget& widget, QPoint place, QEvent::Type type, Qt::MouseButton button,
                   Qt::MouseButtons held);

    std::deque<std::function<void()>> waiting_;
    std::function<void()> held_key_release_;
    int timestamp_ = 0;
};

/// Its class's name without namespaces, whether Qt knows that name or not.
[[nodiscard]] QString class_of(const QObject& object);

}  // namespace parlour::test
