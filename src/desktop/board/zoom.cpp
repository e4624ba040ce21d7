#include "desktop/board/zoom.h"

#include <QPainter>
#include <QWidget>

#include "desktop/look/theme.h"

namespace parlour::desktop {
namespace {

QRectF area_of(scene::Rect box, const Viewport& view) {
    return {view.to_logical({box.x, box.y}), view.to_logical({box.right(), box.bottom()})};
}

/// How far a stretch must move to lie between 0 and `room`; to its middle, if it is too long.
double way_into(double from, double to, double room) {
    if (to - from > room) return from <= 0 && to >= room ? 0 : (room - from - to) / 2;
    return std::max(0.0, -from) - std::max(0.0, to - room);
}

/// For the edge through the origin, with the scene below it.
void paint_edge(QPainter& painter, double length) {
    constexpr double depth = 20;
    QLinearGradient fade(0, 0, 0, depth);
    fade.setColorAt(0, to_qt(scene::palette::window.faded(0.85)));
    fade.setColorAt(1, to_qt(scene::palette::window.faded(0)));
    painter.fillRect(QRectF(-length / 2, 0, length, depth), fade);
    painter.setPen(Qt::NoPen);
    painter.setBrush(to_qt(scene::palette::window));
    painter.drawRoundedRect(QRectF(-18, -10, 36, 24), 9, 9);
    painter.setPen(
        QPen(to_qt(scene::palette::quiet_ink), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{-5, 9}, {0, 4}, {5, 9}});
}

}  // namespace

/// Until a cell is three times its comfortable size; and any board can be made twice as large.
double Zoom::most() const {
    const double fitted =
        std::min(widget_.width() / scene_.bounds.width, widget_.height() / scene_.bounds.height);
    return std::max(2.0, 3 * scene_.natural_scale / fitted);
}

Viewport Zoom::shifted(QPointF shift) const {
    QRectF area({}, QSizeF(widget_.size()) * factor());
    area.moveCenter(QRectF(widget_.rect()).center() + shift);
    return {scene_.bounds, area, widget_.devicePixelRatio()};
}

QPointF Zoom::shift() const {
    if (!is_in()) return {};
    const QSizeF hidden = area_of(scene_.bounds, shifted({})).size() - widget_.size();
    const QSizeF reach = hidden.expandedTo({0, 0}) / 2;
    return {std::clamp(shift_.x(), -reach.width(), reach.width()),
            std::clamp(shift_.y(), -reach.height(), reach.height())};
}

Viewport Zoom::viewport() const {
    return shifted(shift());
}

void Zoom::reset() {
    factor_ = 1;
    shift_ = {};
    widget_.update();
}

void Zoom::multiply(double by, QPointF anchor) {
    // Steps out must undo steps in, whatever was lost in rounding.
    constexpr double least = 1.001;
    const scene::Point held = viewport().from_logical(anchor);
    factor_ = std::min(factor() * by, most());
    if (factor_ < least) return reset();
    shift_ = anchor - shifted({}).to_logical(held);
    widget_.update();
}

void Zoom::pan(QPointF by) {
    if (!is_in() || by.isNull()) return;
    shift_ = shift() + by;
    widget_.update();
}

void Zoom::reveal(scene::Rect box) {
    constexpr double room = 36;
    const QRectF area = area_of(box, viewport()).adjusted(-room, -room, room, room);
    pan({way_into(area.left(), area.right(), widget_.width()),
         way_into(area.top(), area.bottom(), widget_.height())});
}

void Zoom::paint_edges(QPainter& painter) const {
    if (!is_in()) return;
    const QRectF whole = area_of(scene_.bounds, viewport());
    const QRectF shown = widget_.rect();
    // Clockwise from the top.
    const std::array beyond{-whole.top(), whole.right() - shown.right(),
                            whole.bottom() - shown.bottom(), -whole.left()};
    for (int side = 0; side < std::ssize(beyond); ++side) {
        if (beyond[side] < 2) continue;
        const QSizeF size = side % 2 == 0 ? shown.size() : shown.size().transposed();
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(shown.center());
        painter.rotate(90.0 * side);
        painter.translate(0, -size.height() / 2);
        paint_edge(painter, size.width());
        painter.restore();
    }
}

}  // namespace parlour::desktop
