#include "desktop/look/scroll_box.h"

#include <QEvent>
#include <QLayout>
#include <QScrollBar>

namespace parlour::desktop {

ScrollBox::ScrollBox(QLayout* content) {
    content->setContentsMargins({});
    auto* sheet = new QWidget;
    sheet->setLayout(content);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

QSize ScrollBox::sizeHint() const {
    const int wanted = std::min(widget()->layout()->sizeHint().width(), maximumWidth());
    const int height = heightForWidth(wanted);
    const int bar = height > maximumHeight() ? verticalScrollBar()->sizeHint().width() : 0;
    return {wanted + bar, height};
}

int ScrollBox::heightForWidth(int width) const {
    const QLayout& content = *widget()->layout();
    return content.hasHeightForWidth() ? content.heightForWidth(width)
                                       : content.sizeHint().height();
}

bool ScrollBox::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest) updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

}  // namespace parlour::desktop
