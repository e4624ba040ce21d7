#pragma once

#include <cmath>

#include <QRectF>

#include "scene/geometry.h"

namespace parlour::desktop {

/// Fits a scene into an area, and converts between its units and device pixels.
class Viewport {
public:
    /// `area` is in logical pixels, and `pixel_ratio` device pixels make one of those.
    Viewport(scene::Rect bounds, const QRectF& area, double pixel_ratio)
        : pixel_ratio_(pixel_ratio),
          scale_(std::min(area.width() / bounds.width, area.height() / bounds.height) *
                 pixel_ratio) {
        // A whole number of pixels to a cell keeps every cell alike and every edge sharp.
        constexpr double least_snapped = 10;
        if (scale_ > least_snapped) scale_ = std::floor(scale_);
        const scene::Point centre = bounds.centre();
        origin_ = (area.center() * pixel_ratio - QPointF(centre.x, centre.y) * scale_).toPoint();
    }

    [[nodiscard]] double pixel_ratio() const { return pixel_ratio_; }
    /// Device pixels to a unit.
    [[nodiscard]] double scale() const { return scale_; }

    [[nodiscard]] QPointF to_device(scene::Point point) const {
        return origin_ + QPointF(point.x, point.y) * scale_;
    }
    [[nodiscard]] QRectF to_device(scene::Rect box) const {
        return {to_device(scene::Point{box.x, box.y}), QSizeF(box.width, box.height) * scale_};
    }
    [[nodiscard]] QPointF to_logical(scene::Point point) const {
        return to_device(point) / pixel_ratio_;
    }
    [[nodiscard]] scene::Point from_logical(QPointF point) const {
        const QPointF units = (point * pixel_ratio_ - origin_) / scale_;
        return {units.x(), units.y()};
    }

    bool operator==(const Viewport&) const = default;

private:
    double pixel_ratio_;
    double scale_;
    QPointF origin_;
};

}  // namespace parlour::desktop
