#include "desktop/board/stamps.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>

#include "desktop/board/keyline.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"
#include "games/assets.h"
#include "scene/high_contrast.h"

namespace parlour::desktop {
namespace {

struct StampKey {
    enum class Kind { box, sprite, label } kind;
    QSize size;
    QString text;
    QRgb colour = 0;
    std::array<int, 3> details{};
    bool high_contrast = current_appearance().high_contrast;

    bool operator==(const StampKey&) const = default;
};

std::size_t qHash(const StampKey& key, std::size_t seed) {
    return qHashMulti(seed, key.size, key.text, key.colour, key.details[0], key.details[1]);
}

template <class Draw>
QImage cached(const StampKey& key, Draw draw) {
    constexpr qsizetype most_bytes = 16 << 20;
    // A key and an image's header, which outweigh the pixels of a small stamp.
    constexpr qsizetype bytes_beside_pixels = 512;
    static QCache<StampKey, QImage> cache(most_bytes);
    if (const QImage* known = cache.object(key)) return *known;

    QImage image(key.size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, QRectF(image.rect()));
    }
    if (key.high_contrast && key.kind == StampKey::Kind::sprite) image = with_keyline(image);
    // An image keeps the paint engine that has drawn on it, with all its buffers. A copy has none.
    image = image.copy();
    cache.insert(key, new QImage(image), image.sizeInBytes() + bytes_beside_pixels);
    return image;
}

int quarter_pixels(double units, double scale) {
    return qRound(4 * units * scale);
}

QColor ink_of(const scene::Label& label) {
    const bool stark = current_appearance().high_contrast;
    return to_qt(stark ? scene::deepened(scene::in_high_contrast(label.colour)) : label.colour);
}

void draw_text(QPainter& painter, const QString& text, const scene::Label& label,
               const QRectF& area, int pixel_size) {
    QFont font = QGuiApplication::font();
    font.setWeight(label.bold ? QFont::Bold : QFont::Medium);
    font.setPixelSize(pixel_size);
    const double wanted = QFontMetricsF(font).horizontalAdvance(text);
    if (wanted > area.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(pixel_size * area.width() / wanted)));
    }
    const QFontMetricsF metrics(font);
    const double spare = area.width() - metrics.horizontalAdvance(text);
    const double left = spare * static_cast<int>(label.align) / 2;
    painter.setFont(font);
    painter.setPen(ink_of(label));
    // Centred on its capitals, so that a digit sits in the middle of its cell.
    painter.drawText(QPointF(left, (area.height() + metrics.capHeight()) / 2), text);
}

}  // namespace

QImage stamp(const scene::Sprite& sprite, QSize size) {
    const QColor tint = to_qt(sprite.tint);
    const QString art = QString::fromUtf8(sprite.art);
    return cached({StampKey::Kind::sprite, size, art, tint.rgb()},
                  [&](QPainter& painter, QRectF area) { draw_sprite(painter, sprite, area); });
}

QImage stamp(const scene::Box& box, QSize size, double scale) {
    const StampKey key{
        StampKey::Kind::box,
        size,
        {},
        to_qt(box.fill).rgba(),
        {static_cast<int>(to_qt(box.stroke).rgba()), quarter_pixels(box.radius, scale),
         quarter_pixels(box.stroke_width, scale)}};
    return cached(key,
                  [&](QPainter& painter, QRectF area) { draw_box(painter, box, area, scale); });
}

QImage stamp(const scene::Label& label, QSize size, double scale) {
    const int pixel_size = std::max(1, qRound(label.font_size * scale));
    const StampKey key{StampKey::Kind::label,
                       size,
                       translated(label.text),
                       to_qt(label.colour).rgba(),
                       {pixel_size, label.bold ? 1 : 0, static_cast<int>(label.align)}};
    return cached(key, [&](QPainter& painter, QRectF area) {
        draw_text(painter, key.text, label, area, pixel_size);
    });
}

void draw_sprite(QPainter& painter, const scene::Sprite& sprite, const QRectF& area) {
    QByteArray svg = QByteArray::fromStdString(std::string(find_asset(sprite.art)));
    svg.replace("currentColor", to_qt(sprite.tint).name().toLatin1());
    QSvgRenderer(svg).render(&painter, area);
}

void draw_box(QPainter& painter, const scene::Box& box, const QRectF& area, double scale) {
    const double radius = std::min({box.radius * scale, area.width() / 2, area.height() / 2});
    if (box.fill.visible()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(to_qt(box.fill));
        painter.drawRoundedRect(area, radius, radius);
    }
    if (box.stroke.visible() && box.stroke_width > 0) {
        const double half = std::max(1.0, box.stroke_width * scale) / 2;
        painter.setPen(
            QPen(to_qt(box.stroke), 2 * half, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(area.adjusted(half, half, -half, -half), radius - half,
                                radius - half);
    }
}

}  // namespace parlour::desktop
