#include "desktop/look/flow_layout.h"

#include <QWidget>

namespace parlour::desktop {

FlowLayout::FlowLayout() {
    setContentsMargins({});
    QLayout::setSpacing(6);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[index] : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    QLayoutItem* item = itemAt(index);
    std::erase(items_, item);
    return item;
}

std::vector<QRect> FlowLayout::places(int width) const {
    std::vector<QRect> places;
    QPoint next;
    int bottom = 0;
    for (const QLayoutItem* item : items_) {
        QRect& place = places.emplace_back();
        if (item->isEmpty()) continue;
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width) next = {0, bottom + spacing()};
        place = {next, size};
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + spacing();
    }
    return places;
}

QSize FlowLayout::size_within(int width) const {
    QRect all;
    for (const QRect& place : places(width)) all |= place;
    return all.size();
}

QSize FlowLayout::sizeHint() const {
    return size_within(QWIDGETSIZE_MAX);
}

QSize FlowLayout::minimumSize() const {
    return {size_within(0).width(), sizeHint().height()};
}

int FlowLayout::heightForWidth(int width) const {
    return size_within(width).height();
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const std::vector<QRect> all = places(area.width());
    for (int index = 0; index < count(); ++index)
        items_[index]->setGeometry(all[index].translated(area.topLeft()));
}

}  // namespace parlour::desktop
