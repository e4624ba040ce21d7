#pragma once

#include "desktop/board/viewport.h"
#include "scene/scene.h"

class QPainter;
class QWidget;

namespace parlour::desktop {

/// How far a widget has closed in on its scene, and on which part. Lengths are logical pixels.
class Zoom {
public:
    /// Both must outlive it. The scene may change.
    Zoom(QWidget& widget, const scene::Scene& scene) : widget_(widget), scene_(scene) {}

    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] bool is_in() const { return factor() > 1; }
    [[nodiscard]] bool is_at_most() const { return factor() >= most(); }

    /// Back to the whole scene.
    void reset();
    /// What is at `anchor` stays there, as far as the scene's edges allow.
    void multiply(double by, QPointF anchor);
    /// The scene moves this way.
    void pan(QPointF by);
    /// Pans no further than it takes to show `box` with a little room about it.
    void reveal(scene::Rect box);

    /// Fades each edge that has more of the scene beyond it, and points that way.
    void paint_edges(QPainter& painter) const;

private:
    [[nodiscard]] double most() const;
    [[nodiscard]] double factor() const { return std::min(factor_, most()); }
    /// With the scene's centre this far from the widget's.
    [[nodiscard]] Viewport shifted(QPointF shift) const;
    /// The shift that is asked for, but never past the scene's edges.
    [[nodiscard]] QPointF shift() const;

    QWidget& widget_;
    const scene::Scene& scene_;
    double factor_ = 1;
    QPointF shift_;
};

}  // namespace parlour::desktop
