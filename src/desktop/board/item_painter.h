#pragma once

#include <optional>

#include <QPainter>

#include "desktop/board/viewport.h"
#include "scene/scene.h"

namespace parlour::desktop {

/// Paints in the current theme, with a painter that works in logical pixels.
void paint_items(QPainter& painter, const scene::Items& items, const Viewport& viewport,
                 std::optional<scene::Rect> window = {},
                 const std::function<bool(const scene::Item&)>& is_wanted = {});

/// Its backdrop and its items, at rest.
void paint_scene(QPainter& painter, const scene::Scene& scene, const Viewport& viewport);

/// Paints a seat's piece on a tile, so that black and white both show in either theme.
void paint_badge(QPainter& painter, const scene::Sprite& piece, const QRectF& area);

}  // namespace parlour::desktop
