#include "desktop/play/seat_row.h"

#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

constexpr int padding = 9;
/// A middle tone, so that black and white pieces both show in either theme.
constexpr scene::Colour piece_backing = scene::rgb(0xe3d9c6, 0x69717f);

/// `left` gives way to `right` where they do not both fit.
void draw_line(QPainter& painter, QRect line, const QString& left, const QString& right) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int room = line.width() - metrics.horizontalAdvance(right) - (right.isEmpty() ? 0 : 6);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, right);
    painter.drawText(line, Qt::AlignVCenter, metrics.elidedText(left, Qt::ElideRight, room));
}

}  // namespace

SeatRow::SeatRow() {
    setFixedHeight(2 * fontMetrics().height() + 2 * padding + 2);
}

void SeatRow::set(const Content& content) {
    if (content == content_) return;
    content_ = content;
    setAccessibleName(QStringList{content.name, content.about, content.score}.join(", "));
    update();
}

void SeatRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double rim = content_.lit ? 1 : 0.5;
    painter.setPen(QPen(to_qt(content_.lit ? palette::accent : palette::outline), 2 * rim));
    painter.setBrush(to_qt(content_.lit ? palette::accent_wash : palette::card));
    painter.drawRoundedRect(QRectF(rect()).adjusted(rim, rim, -rim, -rim), 12, 12);

    const int side = height() - 2 * padding;
    const QRect icon(padding, padding, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(to_qt(piece_backing));
    painter.drawRoundedRect(icon, 8, 8);
    paint_sprite(painter, content_.piece, icon.adjusted(3, 3, -3, -3));

    QRect line(QPoint(icon.right() + padding, padding),
               QPoint(width() - padding - 4, height() / 2));
    if (content_.about.isEmpty() && content_.score.isEmpty()) line.setBottom(height() - padding);
    QFont text = font();
    text.setWeight(QFont::DemiBold);
    painter.setFont(text);
    painter.setPen(to_qt(palette::ink));
    const bool scored = !content_.score.isEmpty();
    draw_line(painter, line, content_.name, scored ? content_.score : content_.clock);

    text = font();
    text.setPointSizeF(text.pointSizeF() * 0.9);
    painter.setFont(text);
    painter.setPen(to_qt(palette::quiet_ink));
    line.moveTop(height() / 2);
    draw_line(painter, line, content_.about, scored ? content_.clock : QString());
}

}  // namespace parlour::desktop
