#include "desktop/study/chances_graph.h"

#include <QMouseEvent>
#include <QPainterPath>

#include "core/percent.h"
#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"
#include "desktop/study/verdict_look.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

constexpr std::array side_colours{palette::accent, scene::rgb(0x3d5a99, 0x9db9f5)};
constexpr double piece_side = 18;
constexpr double badge_side = 17;
/// A click this near to a mistake means that mistake.
constexpr double reach = 8;

QRectF square_at(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

}  // namespace

ChancesGraph::ChancesGraph(StudyPresenter& study) : study_(study) {
    setAccessibleName(translated(say("Graph of winning chances")));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&study, &StudyPresenter::changed, this, qOverload<>(&QWidget::update));
}

void ChancesGraph::set_pieces(std::vector<scene::Sprite> pieces) {
    pieces_ = std::move(pieces);
    update();
}

/// The left margin holds each side's piece and figure.
QRectF ChancesGraph::plot() const {
    const int legend = fontMetrics().horizontalAdvance("100%") + 48;
    return QRectF(rect()).adjusted(legend, 11, -14, -11);
}

QPointF ChancesGraph::point_of(int position, double chances) const {
    const QRectF area = plot();
    return {area.left() + area.width() * position / std::max(study_.analysis().length(), 1),
            area.bottom() - area.height() * chances};
}

int ChancesGraph::position_at(double x) const {
    const int length = study_.analysis().length();
    const auto position = std::lround((x - plot().left()) / plot().width() * length);
    return std::clamp(static_cast<int>(position), 0, length);
}

// The mouse

void ChancesGraph::mousePressEvent(QMouseEvent* event) {
    const Analysis& analysis = study_.analysis();
    int position = position_at(event->position().x());
    double nearest = reach;
    for (const coach::ReviewedMove& move : analysis.review().moves) {
        const int after = analysis.position_after(move);
        const double distance = QLineF(point_of(after, move.after), event->position()).length();
        if (!is_fault(&move) || distance >= nearest) continue;
        nearest = distance;
        position = after;
    }
    study_.seek_in_game(position);
}

void ChancesGraph::mouseMoveEvent(QMouseEvent* event) {
    study_.seek_in_game(position_at(event->position().x()));
}

// Painting

void ChancesGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(to_qt(palette::outline));
    painter.setBrush(to_qt(palette::card));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);
    painter.drawLine(point_of(0, 0.5), point_of(study_.analysis().length(), 0.5));
    for (Seat seat = 0; seat < std::ssize(pieces_); ++seat) {
        paint_badge(painter, pieces_[seat], square_at({19, legend_row(seat)}, piece_side));
    }
    paint_curve(painter);
    paint_place(painter);
    paint_faults(painter);
}

void ChancesGraph::paint_curve(QPainter& painter) const {
    const Analysis& analysis = study_.analysis();
    QPolygonF curve;
    for (int position = 0; position <= analysis.length(); ++position) {
        if (const auto chances = analysis.chances_at(position))
            curve << point_of(position, *chances);
    }
    if (curve.size() < 2) return;
    const double middle = plot().center().y();
    QPolygonF area = curve;
    area << QPointF(curve.back().x(), middle) << QPointF(curve.front().x(), middle);

    for (const Seat seat : {0, 1}) {
        const double edge = seat == 0 ? 0 : height();
        QLinearGradient wash(0, edge, 0, middle);
        wash.setColorAt(0, to_qt(side_colours[seat].faded(0.7)));
        wash.setColorAt(1, to_qt(side_colours[seat].faded(0.22)));
        painter.setClipRect(QRectF(0, std::min(edge, middle), width(), height() / 2.0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(area);
        painter.setPen(
            QPen(to_qt(side_colours[seat]), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(curve);
    }
    painter.setClipping(false);
}

/// Where moves crowd, only the turning points have room for their signs.
void ChancesGraph::paint_faults(QPainter& painter) const {
    const Analysis& analysis = study_.analysis();
    const coach::Review& review = analysis.review();
    const bool roomy = plot().width() >= 0.75 * badge_side * analysis.length();
    const auto centre_of = [&](const coach::ReviewedMove& move) {
        return point_of(analysis.position_after(move), move.after);
    };
    painter.setPen(QPen(to_qt(palette::card), 1.5));
    for (const coach::ReviewedMove& move : review.moves) {
        if (!is_fault(&move)) continue;
        if (roomy && move.verdict > coach::Verdict::inaccuracy) {
            paint_verdict(painter, square_at(centre_of(move), badge_side), move.verdict);
        } else {
            const int gravity =
                static_cast<int>(move.verdict) - static_cast<int>(coach::Verdict::inaccuracy);
            painter.setBrush(to_qt(verdict_fill(move.verdict)));
            painter.drawEllipse(square_at(centre_of(move), 8 + 1.5 * gravity));
        }
    }
    for (const int index : review.turning_points) {
        const coach::ReviewedMove& move = review.moves[index];
        if (!roomy) paint_verdict(painter, square_at(centre_of(move), badge_side), move.verdict);
    }
}

/// In a variation, the line stays where that leaves the game.
void ChancesGraph::paint_place(QPainter& painter) const {
    const Replay& replay = study_.replay();
    const bool aside = replay.position() > replay.shared_length();
    const int position = std::min(replay.position(), replay.shared_length());
    const double x = point_of(position, 0).x();
    painter.setPen(QPen(to_qt(palette::ink.faded(0.7)), 1.5, aside ? Qt::DotLine : Qt::SolidLine,
                        Qt::RoundCap));
    painter.drawLine(QLineF(x, 5, x, height() - 5));

    if (const auto* outlook = study_.outlook()) {
        paint_figures(painter, outlook->chances);
    } else if (const auto chances = study_.analysis().chances_at(position); chances && !aside) {
        paint_figures(painter, *chances);
        painter.setPen(QPen(to_qt(palette::card), 1.5));
        painter.setBrush(to_qt(palette::ink));
        painter.drawEllipse(square_at(point_of(position, *chances), 9));
    }
}

double ChancesGraph::legend_row(Seat seat) const {
    return height() * (seat == 0 ? 0.28 : 0.72);
}

void ChancesGraph::paint_figures(QPainter& painter, double chances) const {
    QFont figures = font();
    figures.setWeight(QFont::DemiBold);
    painter.setFont(figures);
    for (const Seat seat : {0, 1}) {
        const int percent = seat == 0 ? percent_of(chances) : 100 - percent_of(chances);
        painter.setPen(to_qt(side_colours[seat]));
        painter.drawText(QRectF(33, legend_row(seat) - piece_side, plot().left(), 2 * piece_side),
                         Qt::AlignVCenter, translated(say("{0}%", percent)));
    }
}

}  // namespace parlour::desktop
