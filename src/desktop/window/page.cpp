#include "desktop/window/page.h"

#include <QKeyEvent>

namespace parlour::desktop {

void Page::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit done();
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace parlour::desktop
