#include "desktop/gallery/game_card.h"

#include <QEvent>

#include "desktop/board/item_painter.h"
#include "desktop/language/renewal.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

constexpr int padding = 12;

/// A measure of the lettering, which grows with a large card.
int scaled(int pixels, int card_width) {
    constexpr int usual_width = 260;
    return pixels * std::max(card_width, usual_width) / usual_width;
}

/// In steps, so that dragging the window's edge seldom needs new pictures.
QSize picture_size(int card_width) {
    constexpr int step = 16;
    const int width = (card_width - 2 * padding) / step * step;
    return {width, width * 7 / 8};
}

/// Makes the painter's lettering as large as fits, for a language that runs long.
void draw_fitted(QPainter& painter, const QRect& area, int flags, const QString& text,
                 int largest) {
    QFont lettering = painter.font();
    for (int pixels = largest; pixels > largest / 2; --pixels) {
        lettering.setPixelSize(pixels);
        painter.setFont(lettering);
        const QSize needed = painter.boundingRect(area, flags, text).size();
        if (needed.boundedTo(area.size()) == needed) break;
    }
    painter.drawText(area, flags, text);
}

}  // namespace

int GameCard::height_for(int width) {
    return padding + picture_size(width).height() + scaled(78, width);
}

GameCard::GameCard(const Game& game, QWidget* parent) : QAbstractButton(parent), game_(game) {
    setText(translated(game.model.name));
    setAccessibleDescription(translated(game.model.summary));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    on_language_change(this, [this] { picture_ = {}; });
}

void GameCard::allow_picture() {
    picture_allowed_ = true;
    update();
}

void GameCard::drop_picture() {
    picture_allowed_ = false;
    picture_ = {};
}

void GameCard::set_unfinished(bool unfinished) {
    if (std::exchange(unfinished_, unfinished) == unfinished) return;
    const Message& summary = game_.model.summary;
    setAccessibleDescription(
        translated(unfinished ? say("Continue your unfinished game") : summary));
    update();
}

void GameCard::set_lit(bool lit) {
    if (std::exchange(lit_, lit) != lit) update();
}

void GameCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) picture_ = {};
    QAbstractButton::changeEvent(event);
}

const QImage& GameCard::picture(QSize size) {
    const double ratio = devicePixelRatio();
    if (picture_.size() == size * ratio) return picture_;
    picture_ = QImage(size * ratio, QImage::Format_ARGB32_Premultiplied);
    picture_.setDevicePixelRatio(ratio);
    picture_.fill(Qt::transparent);

    const scene::Scene scene = game_.view.draw(poster_position(game_), {{.labels = false}});
    const Viewport viewport(scene.bounds, QRect({}, size), ratio);
    QPainter painter(&picture_);
    paint_scene(painter, scene, viewport);
    return picture_;
}

void GameCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool chosen = hasFocus() || lit_;
    const double rim = chosen ? 1.5 : 0.5;
    painter.setPen(
        QPen(to_qt(chosen || underMouse() ? palette::accent : palette::outline), 2 * rim));
    painter.setBrush(to_qt(underMouse() ? palette::accent_wash : palette::card));
    painter.drawRoundedRect(QRectF(rect()).adjusted(rim, rim, -rim, -rim), 14, 14);

    const QSize size = picture_size(width());
    const QRect picture_area(QPoint((width() - size.width()) / 2, padding), size);
    if (picture_allowed_) painter.drawImage(picture_area.topLeft(), picture(size));
    if (unfinished_) paint_offer(painter, picture_area);
    paint_words(painter, rect().adjusted(8, picture_area.bottom() + scaled(7, width()), -8, -5));
}

void GameCard::paint_words(QPainter& painter, QRect area) const {
    const int name_height = scaled(25, width());
    QFont lettering = font();
    lettering.setBold(true);
    painter.setFont(lettering);
    painter.setPen(to_qt(palette::ink));
    draw_fitted(painter, {area.topLeft(), QSize(area.width(), name_height)}, Qt::AlignHCenter,
                text(), scaled(17, width()));

    area.setTop(area.top() + name_height);
    painter.setFont(font());
    painter.setPen(to_qt(palette::quiet_ink));
    draw_fitted(painter, area, Qt::AlignHCenter | Qt::TextWordWrap, translated(game_.model.summary),
                scaled(13, width()));
}

/// A pill over the foot of the picture.
void GameCard::paint_offer(QPainter& painter, const QRect& picture_area) const {
    const QString offer = translated(say("Continue##an unfinished game"));
    QFont lettering = font();
    lettering.setPixelSize(scaled(14, width()));
    lettering.setWeight(QFont::DemiBold);
    painter.setFont(lettering);
    const double tall = scaled(32, width());
    QRectF pill(0, 0, painter.fontMetrics().horizontalAdvance(offer) + 1.5 * tall, tall);
    pill.moveCenter({width() / 2.0, picture_area.bottom() - 0.4 * tall});
    painter.setPen(QPen(to_qt(palette::card), 3));
    painter.setBrush(to_qt(palette::accent));
    painter.drawRoundedRect(pill, tall / 2, tall / 2);

    const QPointF tip(pill.left() + 0.78 * tall, pill.center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(to_qt(palette::on_accent));
    painter.drawPolygon(
        QPolygonF{tip, tip + QPointF(-0.28, -0.17) * tall, tip + QPointF(-0.28, 0.17) * tall});
    painter.setPen(to_qt(palette::on_accent));
    painter.drawText(pill.adjusted(tall, 0, 0, 0), Qt::AlignVCenter, offer);
}

}  // namespace parlour::desktop
