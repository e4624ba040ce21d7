#include "desktop/editor/brush_button.h"

#include <QPainterPath>

#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

bool may_show_in(const scene::Item& item, scene::Rect place) {
    const scene::Rect box = item.box;
    return std::holds_alternative<scene::Path>(item.look) ||
           (box.x < place.right() && place.x < box.right() && box.y < place.bottom() &&
            place.y < box.bottom());
}

}  // namespace

BrushButton::BrushButton(const QString& name, const scene::Scene& scene, scene::Rect place)
    : place_(place) {
    for (const scene::Items* layer : {&scene.backdrop, &scene.items}) {
        std::ranges::copy_if(*layer, std::back_inserter(items_),
                             [&](const scene::Item& item) { return may_show_in(item, place); });
    }
    setText(name);
    setCheckable(true);
    setFixedSize(button_size);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void BrushButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const scene::Colour rim = isChecked() ? palette::accent : palette::outline;
    const scene::Colour ground = underMouse() ? palette::raised : palette::card;
    painter.setPen(QPen(to_qt(hasFocus() ? palette::ink : rim), isChecked() || hasFocus() ? 2 : 1));
    painter.setBrush(to_qt(isChecked() ? palette::accent_wash : ground));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);

    constexpr int side = 44;
    const QRect picture((width() - side) / 2, 9, side, side);
    QFont lettering = font();
    for (int pixels = 12; pixels >= 9; --pixels) {
        lettering.setPixelSize(pixels);
        if (QFontMetrics(lettering).horizontalAdvance(text()) <= width() - 6) break;
    }
    painter.setFont(lettering);
    painter.setPen(to_qt(palette::ink));
    painter.drawText(rect().adjusted(0, picture.bottom(), 0, -3), Qt::AlignCenter,
                     QFontMetrics(lettering).elidedText(text(), Qt::ElideRight, width() - 6));

    // As a brush, since a clip would leave the corners jagged.
    const double ratio = devicePixelRatio();
    QImage image(picture.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    {
        QPainter onto_image(&image);
        paint_items(onto_image, items_, {place_, QRect({}, picture.size()), ratio});
    }
    QPainterPath tile;
    tile.addRoundedRect(picture, 7, 7);
    painter.setBrushOrigin(picture.topLeft());
    painter.fillPath(tile, image);
}

}  // namespace parlour::desktop
