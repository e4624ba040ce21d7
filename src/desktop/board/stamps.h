#pragma once

#include <QImage>

#include "scene/item.h"

/// Looks as images of an exact size in device pixels, cached because copying an image is some
/// fifty times quicker than drawing a shape. `scale` is in device pixels to a unit.
namespace parlour::desktop {

[[nodiscard]] QImage stamp(const scene::Sprite& sprite, QSize size);
[[nodiscard]] QImage stamp(const scene::Box& box, QSize size, double scale);
[[nodiscard]] QImage stamp(const scene::Label& label, QSize size, double scale);

/// Without the cache, for what is too large to be worth keeping.
void draw_box(QPainter& painter, const scene::Box& box, const QRectF& area, double scale);
void draw_sprite(QPainter& painter, const scene::Sprite& sprite, const QRectF& area);

}  // namespace parlour::desktop
