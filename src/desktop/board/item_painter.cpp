#include "desktop/board/item_painter.h"

#include "desktop/board/stamps.h"
#include "desktop/look/theme.h"

namespace parlour::desktop {
namespace {

/// A board is mostly a few looks over and over, which are quicker to compare than to look up.
class RecentStamps {
public:
    template <class Make>
    const QImage& get(const scene::Look& look, QSize size, Make make) {
        for (const Entry& entry : entries_) {
            if (entry.look && entry.size == size && *entry.look == look) return entry.image;
        }
        return (entries_[next_++ % entries_.size()] = {&look, size, make()}).image;
    }

private:
    struct Entry {
        const scene::Look* look = nullptr;
        QSize size;
        QImage image;
    };
    std::array<Entry, 24> entries_;
    std::size_t next_ = 0;
};

/// An outline that follows a grid. Qt takes milliseconds to stroke one with hundreds of corners.
bool is_long_staircase(const scene::Path& path) {
    constexpr std::size_t most_stroked = 24;
    const auto slants = [](scene::Point one, scene::Point next) {
        return one.x != next.x && one.y != next.y;
    };
    return path.points.size() > most_stroked && !path.fill.visible() &&
           std::ranges::adjacent_find(path.points, slants) == path.points.end();
}

void fill_steps(QPainter& painter, const QPolygonF& corners, int width, const QColor& colour) {
    const QPointF half(width / 2.0, width / 2.0);
    for (qsizetype index = 1; index < corners.size(); ++index) {
        const QRectF step = QRectF(corners[index - 1], corners[index]).normalized();
        const QPoint first = (step.topLeft() - half).toPoint();
        const QPoint last = (step.bottomRight() - half).toPoint();
        painter.fillRect(QRect(first, last + QPoint(width - 1, width - 1)), colour);
    }
}

/// Paints one item's look, in device pixels.
struct LookPainter {
    QPainter& painter;
    const Viewport& viewport;
    QRect area;
    const scene::Look& look;
    RecentStamps& recent;

    template <class... Details>
    void print(const auto& part, Details... details) const {
        painter.drawImage(area.topLeft(), recent.get(look, area.size(), [&] {
            return stamp(part, area.size(), details...);
        }));
    }

    void operator()(const scene::Box& box) const {
        constexpr int largest_stamp = 160 * 160;
        if (area.isEmpty()) return;
        if (area.width() * area.height() > largest_stamp) {
            draw_box(painter, box, area, viewport.scale());
        } else {
            print(box, viewport.scale());
        }
    }

    void operator()(const scene::Sprite& sprite) const {
        // Zoomed in, one picture could be many times the size of the screen.
        constexpr int largest_stamp = 1024 * 1024;
        if (area.width() * area.height() > largest_stamp) {
            draw_sprite(painter, sprite, area);
        } else if (!area.isEmpty()) {
            print(sprite);
        }
    }

    void operator()(const scene::Label& label) const {
        if (area.isEmpty()) return;
        print(label, viewport.scale());
    }

    void operator()(const scene::Path& path) const {
        const int width = std::max(1, qRound(path.stroke_width * viewport.scale()));
        // A straight line is sharp when both its edges fall between pixels.
        const bool snaps = path.points.size() == 2;
        const double shift = width % 2 == 0 ? 0 : 0.5;
        QPolygonF polygon;
        for (const scene::Point point : path.points) {
            const QPointF exact = viewport.to_device(point);
            polygon << (snaps ? QPointF(std::floor(exact.x() - shift + 0.51) + shift,
                                        std::floor(exact.y() - shift + 0.51) + shift)
                              : exact);
        }
        if (is_long_staircase(path)) return fill_steps(painter, polygon, width, to_qt(path.stroke));
        painter.setPen(path.stroke.visible() ? QPen(to_qt(path.stroke), width, Qt::SolidLine,
                                                    Qt::RoundCap, Qt::RoundJoin)
                                             : QPen(Qt::NoPen));
        if (path.fill.visible()) {
            painter.setBrush(to_qt(path.fill));
            painter.drawPolygon(polygon);
        } else {
            painter.drawPolyline(polygon);
        }
    }
};

/// Whole pixels about the same centre, so that things drawn one upon another stay concentric.
QRect snapped(const QRectF& exact) {
    const int left = qRound(exact.left());
    const int top = qRound(exact.top());
    return {left, top, qRound(2 * (exact.center().x() - left)),
            qRound(2 * (exact.center().y() - top))};
}

/// In the painter's own coordinates. For an image, which gives its size in pixels, it errs large.
QRect area_in_sight(const QPainter& painter) {
    const QPaintDevice& device = *painter.device();
    const QSize pixels = QSize(device.width(), device.height()) * device.devicePixelRatio();
    return painter.combinedTransform().inverted().mapRect(QRect({}, pixels));
}

}  // namespace

void paint_items(QPainter& painter, const scene::Items& items, const Viewport& viewport,
                 std::optional<scene::Rect> window,
                 const std::function<bool(const scene::Item&)>& is_wanted) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / viewport.pixel_ratio(), 1 / viewport.pixel_ratio());
    if (window) painter.setClipRect(snapped(viewport.to_device(*window)), Qt::IntersectClip);
    RecentStamps recent;
    const QRect in_sight = area_in_sight(painter);
    for (const scene::Item& item : items) {
        if (item.opacity <= 0 || (is_wanted && !is_wanted(item))) continue;
        const LookPainter paint{painter, viewport, snapped(viewport.to_device(item.box)), item.look,
                                recent};
        const bool keeps_to_box = item.rotation == 0 && !holds_alternative<scene::Path>(item.look);
        if (keeps_to_box && !paint.area.intersects(in_sight)) continue;
        if (item.opacity != painter.opacity()) painter.setOpacity(item.opacity);
        if (item.rotation == 0) {
            std::visit(paint, item.look);
            continue;
        }
        const QPointF centre = QRectF(paint.area).center();
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(centre);
        painter.rotate(item.rotation);
        painter.translate(-centre);
        std::visit(paint, item.look);
        painter.restore();
    }
    painter.restore();
}

void paint_scene(QPainter& painter, const scene::Scene& scene, const Viewport& viewport) {
    paint_items(painter, scene.backdrop, viewport);
    paint_items(painter, scene.items, viewport, scene.window);
}

void paint_badge(QPainter& painter, const scene::Sprite& piece, const QRectF& area) {
    constexpr scene::Rect unit{0, 0, 1, 1};
    constexpr scene::Box tile{scene::rgb(0xe3d9c6, 0x69717f), 0.22};
    paint_items(painter, {{unit, tile}, {unit.inset(0.08), piece}},
                {unit, area, painter.device()->devicePixelRatio()});
}

}  // namespace parlour::desktop
