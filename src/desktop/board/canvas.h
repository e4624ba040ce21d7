#pragma once

#include <optional>

#include <QImage>

#include "desktop/board/viewport.h"
#include "scene/scene.h"

namespace parlour::desktop {

/// A scene as one picture, of which each frame repaints only the parts that have changed.
class Canvas {
public:
    /// `items` stand in for the scene's own, and `size` is in logical pixels.
    [[nodiscard]] const QImage& picture(const scene::Scene& scene, const scene::Items& items,
                                        const Viewport& viewport, QSize size);
    /// For when the same scene would now look different, as in another language.
    void forget() { frame_.reset(); }

private:
    /// All that the pictures depend on, beside their items.
    struct Frame {
        Viewport viewport;
        QSize pixels;
        std::optional<scene::Rect> window;
        QRgb paper = 0;
        QRgb ink = 0;

        bool operator==(const Frame&) const = default;
    };
    struct Layer {
        scene::Items items;
        QImage image;
    };

    std::optional<Frame> frame_;
    Layer backdrop_;
    Layer whole_;
};

}  // namespace parlour::desktop
