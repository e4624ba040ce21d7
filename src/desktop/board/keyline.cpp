#include "desktop/board/keyline.h"

#include <algorithm>
#include <numbers>
#include <span>

#include <QPainter>

namespace parlour::desktop {
namespace {

/// Shadows, glows and hazes are no part of a sprite's shape: a line would show through them.
int solidity(QRgb pixel) {
    constexpr int least_solid = 204;
    return std::max(0, (qAlpha(pixel) - least_solid) * 255 / (255 - least_solid));
}

/// The sprite's shape, in the colour that it is least like.
QImage silhouette(const QImage& sprite) {
    QImage shape = sprite.copy();
    const std::span pixels(reinterpret_cast<QRgb*>(shape.bits()), shape.sizeInBytes() / 4);
    std::int64_t lightness = 0;
    for (const QRgb pixel : pixels)
        lightness += std::int64_t{solidity(pixel)} * (qGray(pixel) - 110);
    for (QRgb& pixel : pixels) {
        const int level = lightness > 0 ? 0 : solidity(pixel);
        pixel = qRgba(level, level, level, solidity(pixel));
    }
    return shape;
}

}  // namespace

QImage with_keyline(const QImage& sprite) {
    constexpr int directions = 12;
    const double width = std::clamp(std::min(sprite.width(), sprite.height()) / 28.0, 1.0, 3.0);
    const QImage shape = silhouette(sprite);
    QImage lined(sprite.size(), sprite.format());
    lined.fill(Qt::transparent);
    QPainter painter(&lined);
    for (int step = 0; step < directions; ++step) {
        const double angle = 2 * std::numbers::pi * step / directions;
        painter.drawImage(qRound(width * std::cos(angle)), qRound(width * std::sin(angle)), shape);
    }
    painter.drawImage(0, 0, sprite);
    painter.end();
    return lined;
}

}  // namespace parlour::desktop
