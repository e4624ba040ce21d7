#include "desktop/window/game_card.h"

#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

constexpr int padding = 12;
constexpr QSize picture_size(GameCard::card_size.width() - 2 * padding, 192);

}  // namespace

GameCard::GameCard(const Game& game) : game_(game) {
    setText(translated(game.model.name));
    setAccessibleDescription(translated(game.model.summary));
    setFixedSize(card_size);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

const QImage& GameCard::picture() {
    const double ratio = devicePixelRatio();
    if (picture_.size() == picture_size * ratio && picture_theme_ == current_theme())
        return picture_;
    picture_theme_ = current_theme();
    picture_ = QImage(picture_size * ratio, QImage::Format_ARGB32_Premultiplied);
    picture_.setDevicePixelRatio(ratio);
    picture_.fill(Qt::transparent);

    const scene::Scene scene = game_.view.draw(poster_position(game_), {{.labels = false}});
    const Viewport viewport(scene.bounds, QRect({}, picture_size), ratio);
    QPainter painter(&picture_);
    paint_items(painter, scene.backdrop, viewport);
    paint_items(painter, scene.items, viewport, scene.window);
    return picture_;
}

void GameCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = underMouse() || hasFocus();
    const double rim = lit ? 1 : 0.5;
    painter.setPen(QPen(to_qt(lit ? palette::accent : palette::outline), 2 * rim));
    painter.setBrush(to_qt(underMouse() ? palette::accent_wash : palette::card));
    painter.drawRoundedRect(QRectF(rect()).adjusted(rim, rim, -rim, -rim), 14, 14);
    painter.drawImage(padding, padding, picture());

    QRect words = rect().adjusted(padding, padding + picture_size.height() + 6, -padding, -6);
    QFont lettering = font();
    lettering.setPixelSize(17);
    lettering.setBold(true);
    painter.setFont(lettering);
    painter.setPen(to_qt(palette::ink));
    painter.drawText(words, Qt::AlignHCenter, text());

    words.setTop(words.top() + 25);
    lettering.setPixelSize(13);
    lettering.setBold(false);
    painter.setFont(lettering);
    painter.setPen(to_qt(palette::quiet_ink));
    painter.drawText(words, Qt::AlignHCenter | Qt::TextWordWrap, accessibleDescription());
}

}  // namespace parlour::desktop
