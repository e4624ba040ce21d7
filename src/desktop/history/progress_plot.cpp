#include "desktop/history/progress_plot.h"

#include <QPainter>
#include <QPainterPath>

#include "desktop/history/history_words.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;
using history::Result;

constexpr double scale_width = 50;
constexpr double strip_height = 26;

/// With its corners rounded off, so that it never swings past a point.
QPainterPath curve_through(const QPolygonF& places) {
    QPainterPath curve(places.front());
    for (qsizetype index = 1; index + 1 < places.size(); ++index) {
        const QPointF corner = places[index];
        curve.lineTo((places[index - 1] + 2 * corner) / 3);
        curve.quadTo(corner, (2 * corner + places[index + 1]) / 3);
    }
    curve.lineTo(places.back());
    return curve;
}

void paint_curve(QPainter& painter, const QPolygonF& places, const QRectF& area) {
    const QPainterPath curve = curve_through(places);
    QPainterPath under = curve;
    under.lineTo(places.back().x(), area.bottom());
    under.lineTo(places.front().x(), area.bottom());
    QLinearGradient wash(area.topLeft(), area.bottomLeft());
    wash.setColorAt(0, to_qt(palette::accent.faded(0.34)));
    wash.setColorAt(1, to_qt(palette::accent.faded(0.02)));
    painter.fillPath(under, wash);
    painter.strokePath(curve, QPen(to_qt(palette::accent), 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.setPen(QPen(to_qt(palette::card), 2));
    painter.setBrush(to_qt(palette::accent));
    painter.drawEllipse(places.back(), 5.5, 5.5);
}

/// A disc, a dash or a cross, so that colour is not the only sign.
void paint_result(QPainter& painter, Result result, QPointF centre, double radius) {
    const QColor colour = to_qt(colour_of(result));
    painter.setPen(QPen(colour, std::min(1.8, radius * 0.6), Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(colour);
    if (result == Result::win) {
        painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
    } else if (result == Result::draw) {
        painter.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0));
    } else {
        for (const QPointF arm : {QPointF(0.8, 0.8) * radius, QPointF(0.8, -0.8) * radius}) {
            painter.drawLine(centre - arm, centre + arm);
        }
    }
}

}  // namespace

ProgressPlot::ProgressPlot() {
    setAccessibleName(translated(say("Progress")));
    setFixedHeight(170);
}

void ProgressPlot::plot(history::Progress progress) {
    progress_ = std::move(progress);
    if (!progress_.points.empty()) {
        setAccessibleDescription(
            translated(say("From {0} to {1}", figure(progress_.points.front().value).toStdString(),
                           figure(progress_.points.back().value).toStdString())));
    }
    update();
}

bool ProgressPlot::shows_results() const {
    return progress_.measure == history::Progress::Measure::percent_won;
}

QString ProgressPlot::figure(double value) const {
    return shows_results() ? translated(say("{0}%", qRound(value)))
                           : QString::number(qRound(value));
}

void ProgressPlot::paint_scale(QPainter& painter, const QRectF& area) const {
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::round(area.bottom() - share * area.height()) + 0.5;
        painter.setPen(QPen(to_qt(palette::outline), 1, share == 0 ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(to_qt(palette::quiet_ink));
        painter.drawText(QRectF(0, y - 10, scale_width - 10, 20), Qt::AlignRight | Qt::AlignVCenter,
                         figure(share * progress_.ceiling));
    }
}

void ProgressPlot::paintEvent(QPaintEvent* /*event*/) {
    const auto& points = progress_.points;
    if (points.size() < 2) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area =
        QRectF(rect()).adjusted(scale_width, 10, -8, shows_results() ? -strip_height : -10);
    paint_scale(painter, area);

    const double pitch = area.width() / static_cast<double>(points.size() - 1);
    QPolygonF places;
    for (const auto& [value, result] : points) {
        const double x = area.left() + pitch * static_cast<double>(places.size());
        places << QPointF(x, area.bottom() - area.height() * value / progress_.ceiling);
        if (!shows_results()) continue;
        paint_result(painter, result, {x, area.bottom() + strip_height * 0.65},
                     std::min(4.0, pitch * 0.32));
    }
    paint_curve(painter, places, area);
}

}  // namespace parlour::desktop
