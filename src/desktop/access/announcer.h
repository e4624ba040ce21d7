#pragma once

#include <functional>

#include <QString>

class QObject;
class QWidget;

/// What any widget may tell a screen reader.
namespace parlour::desktop {

/// Whether one may be listening. Work that only serves it is left undone until then.
[[nodiscard]] bool screen_reader_active();

/// One may start at any time, and Qt finds it only after the window has opened.
void when_screen_reader_starts(QObject& owner, std::function<void()> catch_up);

/// Has it say `text`, wherever the focus is in the window of `source`. All that is announced at
/// one moment is said in one breath.
void announce(const QWidget& source, const QString& text);

/// For a widget that hands the focus on as it gets it: Qt tells of the two in the wrong order.
void retell_focus(QWidget& holder);

/// For a widget that paints words, which it gives as its accessible name. Call this first.
void read_as_text(QWidget& widget);

}  // namespace parlour::desktop
