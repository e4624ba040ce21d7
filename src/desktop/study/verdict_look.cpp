#include "desktop/study/verdict_look.h"

#include "desktop/board/item_painter.h"
#include "scene/mark_parts.h"

namespace parlour::desktop {

using coach::Verdict;
using scene::rgb;
using scene::Tone;

scene::Colour verdict_ink(Verdict verdict) {
    switch (verdict) {
        case Verdict::best: return rgb(0x5a35cf, 0xbfb0ff);
        case Verdict::good: return rgb(0x1a6e38, 0x7fd69c);
        case Verdict::inaccuracy: return rgb(0x7d5c00, 0xffd666);
        case Verdict::mistake: return rgb(0xa34700, 0xffb070);
        case Verdict::blunder: break;
    }
    return scene::palette::danger;
}

scene::Colour verdict_fill(Verdict verdict) {
    switch (verdict) {
        case Verdict::best: return colour_of(Tone::advice);
        case Verdict::good: return colour_of(Tone::good);
        case Verdict::inaccuracy: return rgb(0xf6c744);
        case Verdict::mistake: return rgb(0xf58f34);
        case Verdict::blunder: break;
    }
    return colour_of(Tone::bad);
}

scene::Items verdict_badge(scene::Rect box, Verdict verdict) {
    if (verdict == Verdict::best) return tone_badge(box, Tone::advice);
    if (verdict == Verdict::good) return tone_badge(box, Tone::good);
    const bool grave = verdict == Verdict::blunder;
    const char* sign = verdict == Verdict::inaccuracy ? "?!" : "?";
    scene::Items items = cased_patch(box, verdict_fill(verdict), box.width / 12);
    items.push_back(
        {box, scene::Label{verbatim(grave ? "??" : sign),
                           grave ? scene::mark_casing : scene::mark_ink, 0.56 * box.width, true}});
    return items;
}

void paint_verdict(QPainter& painter, const QRectF& area, Verdict verdict) {
    constexpr scene::Rect unit{0, 0, 1, 1};
    paint_items(painter, verdict_badge(unit, verdict),
                {unit, area, painter.device()->devicePixelRatio()});
}

QPixmap verdict_picture(Verdict verdict, int side, double pixel_ratio) {
    QPixmap picture(QSize(side, side) * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint_verdict(painter, QRectF(1, 1, side - 2, side - 2), verdict);
    painter.end();
    return picture;
}

}  // namespace parlour::desktop
