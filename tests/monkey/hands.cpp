#include "monkey/hands.h"

#include <cstdlib>

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QPointer>
#include <QTest>
#include <QWheelEvent>
#include <QWindow>
#include <cxxabi.h>

namespace parlour::test {
namespace {

/// Further apart than the two clicks of a double click can be.
constexpr int milliseconds_between_inputs = 1000;

QString place_text(const QWidget& widget, QPoint place) {
    QString text = widget.property("text").toString().left(30);
    if (const auto* menu = qobject_cast<const QMenu*>(&widget); menu && menu->actionAt(place)) {
        text = menu->actionAt(place)->text();
    }
    return QString("%1 at %2,%3 ").arg(class_of(widget)).arg(place.x()).arg(place.y()) + text;
}

QString typed_by(QKeyCombination key) {
    const Qt::KeyboardModifiers modifiers = key.keyboardModifiers();
    if (key.key() >= Qt::Key_Escape || modifiers.testFlag(Qt::ControlModifier)) return {};
    const QString upper(QChar(static_cast<char16_t>(key.key())));
    return modifiers.testFlag(Qt::ShiftModifier) ? upper : upper.toLower();
}

}  // namespace

QString class_of(const QObject& object) {
    char* const name = abi::__cxa_demangle(typeid(object).name(), nullptr, nullptr, nullptr);
    const QString whole(name);
    std::free(name);
    return whole.section("::", -1);
}

std::function<void()> Hands::for_window_of(const QWidget& widget, Event event) {
    return [window = QPointer(widget.window()->windowHandle()), event = std::move(event)] {
        if (window) event(*window);
    };
}

// QTest's own functions run the event loop after each event, so these call what they call.

void Hands::add_mouse(QWidget& widget, QPoint place, QEvent::Type type, Qt::MouseButton button,
                      Qt::MouseButtons held) {
    const QPoint global = widget.mapToGlobal(place);
    waiting_.push_back(for_window_of(widget, [=, time = ++timestamp_](QWindow& window) {
        qt_handleMouseEvent(&window, window.mapFromGlobal(global), global, held, button, type, {},
                            time);
    }));
}

Hands::Input Hands::click(QWidget& widget, QPoint place, Qt::MouseButton button, int times) {
    timestamp_ += milliseconds_between_inputs;
    add_mouse(widget, place, QEvent::MouseMove, Qt::NoButton, {});
    for (int done = 0; done < times; ++done) {
        add_mouse(widget, place, QEvent::MouseButtonPress, button, button);
        add_mouse(widget, place, QEvent::MouseButtonRelease, button, {});
    }
    return {"click", QString("%1 x button %2 on ").arg(times).arg(static_cast<int>(button)) +
                         place_text(widget, place)};
}

Hands::Input Hands::drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    timestamp_ += milliseconds_between_inputs;
    add_mouse(widget, from, QEvent::MouseMove, Qt::NoButton, {});
    add_mouse(widget, from, QEvent::MouseButtonPress, button, button);
    add_mouse(widget, (from + to) / 2, QEvent::MouseMove, Qt::NoButton, button);
    add_mouse(widget, to, QEvent::MouseMove, Qt::NoButton, button);
    add_mouse(widget, to, QEvent::MouseButtonRelease, button, {});
    return {"drag", place_text(widget, from) + QString("to %1,%2").arg(to.x()).arg(to.y())};
}

Hands::Input Hands::turn_wheel(QWidget& widget, QPoint place, int notches,
                               Qt::KeyboardModifiers modifiers) {
    const QPoint global = widget.mapToGlobal(place);
    waiting_.push_back(for_window_of(widget, [=](QWindow& window) {
        QWheelEvent event(window.mapFromGlobal(global), global, {}, {0, 120 * notches}, {},
                          modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&window, &event);
    }));
    return {"wheel", QString("%1 on ").arg(notches) + place_text(widget, place)};
}

Hands::Input Hands::press(QWidget& window, QKeyCombination key, bool hold) {
    const auto event_of = [&](QEvent::Type type) {
        return for_window_of(window, [=](QWindow& handle) {
            qt_handleKeyEvent(&handle, type, key.key(), key.keyboardModifiers(), typed_by(key));
        });
    };
    waiting_.push_back(event_of(QEvent::KeyPress));
    if (held_key_release_) waiting_.push_back(std::exchange(held_key_release_, nullptr));
    if (hold) {
        held_key_release_ = event_of(QEvent::KeyRelease);
    } else {
        waiting_.push_back(event_of(QEvent::KeyRelease));
    }
    return {"key", QKeySequence(key).toString() + " in " + class_of(window)};
}

Hands::Input Hands::resize(QWidget& window, QSize size) {
    // A window manager keeps to the window's limits.
    size = size.boundedTo(window.maximumSize()).expandedTo(window.minimumSize());
    waiting_.push_back(for_window_of(window, [size](QWindow& handle) { handle.resize(size); }));
    return {"resize",
            QString("%1 to %2x%3").arg(class_of(window)).arg(size.width()).arg(size.height())};
}

void Hands::send_next() {
    const std::function<void()> send = std::move(waiting_.front());
    waiting_.pop_front();
    send();
}

}  // namespace parlour::test
