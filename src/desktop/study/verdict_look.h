#pragma once

#include <QPainter>

#include "coach/review/review.h"
#include "scene/item.h"

/// A verdict looks the same in the list, on the graph and on the board.
namespace parlour::desktop {

/// For its name, on a card or the window.
[[nodiscard]] scene::Colour verdict_ink(coach::Verdict verdict);
[[nodiscard]] scene::Colour verdict_fill(coach::Verdict verdict);
/// A disc with a star, a tick, "?!", "?" or "??".
[[nodiscard]] scene::Items verdict_badge(scene::Rect box, coach::Verdict verdict);
void paint_verdict(QPainter& painter, const QRectF& area, coach::Verdict verdict);
[[nodiscard]] QPixmap verdict_picture(coach::Verdict verdict, int side, double pixel_ratio);

}  // namespace parlour::desktop
