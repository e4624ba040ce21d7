#pragma once

#include <QMainWindow>

/// Sizing the window to what it shows.
namespace parlour::desktop {

/// The most that the window's content can take of its screen. A window that is only for a picture
/// has the same room on any screen.
[[nodiscard]] QSize room_for_content(const QMainWindow& window, bool for_picture);

/// Resizes the window around `content`, and keeps it on the screen. A maximised window stays so.
void fit_around(QMainWindow& window, QSize content);

}  // namespace parlour::desktop
