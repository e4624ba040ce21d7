#include "desktop/window/fitting.h"

#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

namespace parlour::desktop {

QSize room_for_content(const QMainWindow& window, bool for_picture) {
    constexpr QSize frame_and_bars(24, 130);
    return (for_picture ? QSize(1920, 1080) : window.screen()->availableSize()) - frame_and_bars;
}

void fit_around(QMainWindow& window, QSize content) {
    if (window.isMaximized() || window.isFullScreen()) return;
    const int bars =
        window.menuBar()->sizeHint().height() + window.statusBar()->sizeHint().height();
    window.resize(content + QSize(0, bars));
    if (!window.isVisible()) return;
    const QRect available = window.screen()->availableGeometry();
    const QPoint overhang = window.frameGeometry().bottomRight() - available.bottomRight();
    if (overhang.x() <= 0 && overhang.y() <= 0) return;
    window.move(std::max(available.left(), window.x() - std::max(0, overhang.x())),
                std::max(available.top(), window.y() - std::max(0, overhang.y())));
}

}  // namespace parlour::desktop
