#include "desktop/play/frame_interval.h"

#include <QGuiApplication>
#include <QScreen>

namespace parlour::desktop {

Duration frame_interval() {
    double rate = ticks_per_second;
    for (const QScreen* screen : QGuiApplication::screens())
        rate = std::max(rate, screen->refreshRate());
    return Duration(static_cast<int>(1000 / rate));
}

}  // namespace parlour::desktop
