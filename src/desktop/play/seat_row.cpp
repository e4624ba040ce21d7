#include "desktop/play/seat_row.h"

#include <QRegularExpression>

#include "desktop/access/announcer.h"
#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

constexpr int padding = 9;

/// `left` gives way to `right` where they do not both fit.
void draw_line(QPainter& painter, QRect line, const QString& left, const QString& right) {
    const QString both = right.isEmpty() ? left : left + "  " + right;
    // A little smaller is better than cut short.
    const double share = 1.0 * line.width() / (painter.fontMetrics().horizontalAdvance(both) + 4);
    if (share < 1) {
        QFont smaller = painter.font();
        smaller.setPointSizeF(smaller.pointSizeF() * std::max(0.8, share - 0.03));
        painter.setFont(smaller);
    }
    const QFontMetrics metrics = painter.fontMetrics();
    const int room = line.width() - metrics.horizontalAdvance(right) - (right.isEmpty() ? 0 : 6);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, right);
    painter.drawText(line, Qt::AlignVCenter, metrics.elidedText(left, Qt::ElideRight, room));
}

}  // namespace

SeatRow::Content SeatRow::content_of(const scene::SeatCard& card, const Players& players,
                                     Seat seat) {
    const Message name = display_name(players, seat);
    const int level = players[seat].level;
    QStringList about{translated(card.role), translated(card.detail)};
    about.removeAll(QString());
    return {.piece = card.piece,
            .name = translated(level > 0 ? say("{0} · level {1}", name, level) : name),
            .about = about.join(" · "),
            .score = translated(card.score)};
}

SeatRow::SeatRow() {
    read_as_text(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize SeatRow::sizeHint() const {
    return {0, 2 * fontMetrics().height() + 2 * padding + 2};
}

void SeatRow::set(const Content& content) {
    if (content == content_) return;
    content_ = content;
    QStringList parts{content.name, content.about, content.score, content.time_left};
    parts.removeAll(QString());
    if (const QString name = parts.join(", "); name != accessibleName()) setAccessibleName(name);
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
    paint_badge(painter, content_.piece, icon);

    QRect line(QPoint(icon.right() + padding, padding),
               QPoint(paint_time_left(painter) - padding, height() / 2));
    if (content_.about.isEmpty() && content_.score.isEmpty()) line.setBottom(height() - padding);
    QFont text = font();
    text.setWeight(QFont::DemiBold);
    painter.setFont(text);
    painter.setPen(to_qt(palette::ink));
    // The clock goes to the second line to make room for a score or a long name.
    const bool long_name =
        painter.fontMetrics().horizontalAdvance(content_.name + "  00:00") > line.width();
    const bool clock_below = !content_.score.isEmpty() || (long_name && !content_.about.isEmpty());
    draw_line(painter, line, content_.name, clock_below ? content_.score : content_.clock);

    text = font();
    text.setPointSizeF(text.pointSizeF() * 0.9);
    painter.setFont(text);
    painter.setPen(to_qt(palette::quiet_ink));
    line.moveTop(height() / 2);
    draw_line(painter, line, content_.about, clock_below ? content_.clock : QString());
}

int SeatRow::paint_time_left(QPainter& painter) const {
    if (content_.time_left.isEmpty()) return width() - 4;
    QFont digits = font();
    digits.setWeight(QFont::Bold);
    // As wide for any digits, so that nothing beside it shifts as it counts.
    const QString widest = QString(content_.time_left).replace(QRegularExpression("[0-9]"), "0");
    const int side = QFontMetrics(digits).horizontalAdvance(widest) + 12;
    const QRect face(width() - padding - side, padding, side, height() - 2 * padding);
    painter.setPen(Qt::NoPen);
    painter.setBrush(to_qt(content_.short_of_time ? palette::danger_wash : palette::raised));
    painter.drawRoundedRect(face, 8, 8);
    painter.setFont(digits);
    painter.setPen(to_qt(content_.short_of_time ? palette::danger : palette::ink));
    painter.drawText(face, Qt::AlignCenter, content_.time_left);
    return face.left();
}

}  // namespace parlour::desktop
