#pragma once

#include <QPainter>

#include "desktop/board/viewport.h"
#include "scene/item.h"

namespace parlour::desktop {

/// Paints in the current theme, with a painter that works in logical pixels.
void paint_items(QPainter& painter, const scene::Items& items, const Viewport& viewport);

/// Paints one sprite over `area`, sharp at the painter's pixel ratio.
void paint_sprite(QPainter& painter, const scene::Sprite& sprite, const QRectF& area);

}  // namespace parlour::desktop
