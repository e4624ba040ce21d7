#pragma once

#include <QAbstractButton>

#include "scene/scene.h"

namespace parlour::desktop {

/// One choice of several, whose picture is a place cut out of a game's scene.
class BrushButton : public QAbstractButton {
public:
    static constexpr QSize button_size{72, 80};

    BrushButton(const QString& name, const scene::Scene& scene, scene::Rect place);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    scene::Rect place_;
    scene::Items items_;
};

}  // namespace parlour::desktop
