#pragma once

#include <QString>

class QWidget;

/// What any widget may tell a screen reader.
namespace parlour::desktop {

/// Whether one may be listening. Work that only serves it is left undone until then.
[[nodiscard]] bool screen_reader_active();

/// Has it say `text`, wherever the focus is in the window of `source`. All that is announced at
/// one moment is said in one breath.
void announce(const QWidget& source, const QString& text);

/// For a widget that paints words, which it gives as its accessible name. Call this first.
void read_as_text(QWidget& widget);

}  // namespace parlour::desktop
