// How a board follows the mouse, and zooms.

#include <QApplication>

#include "desktop/board/board_widget.h"
#include "scene/targeting.h"

namespace parlour::desktop {
namespace {

using scene::Target;

constexpr double zoom_step = 1.25;

scene::Intent Target::* intent_for(Qt::MouseButtons buttons) {
    if (buttons == Qt::LeftButton) return &Target::primary;
    return buttons == Qt::RightButton ? &Target::secondary : &Target::middle;
}

}  // namespace

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(tabbed_in_, false)) update();
    aim(Aim::pointer, viewport().from_logical(event->position()));
    if (timeline_.in_frames()) {
        timeline_.skip();
    } else if (gesture_) {
        gesture_->buttons |= event->button();
    } else if (event->button() & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton)) {
        gesture_ = {*aimed_place_, event->button()};
        const auto& area = scene().drag_area;
        const bool on_button = aimed_target() && is_pressable(*aimed_target());
        gesture_->in_drag_area = event->button() == Qt::LeftButton && area &&
                                 area->contains(*aimed_place_) && !on_button;
        if (gesture_->in_drag_area) emit dragged(*aimed_place_);
    }
}

/// A drag that means nothing to the game takes the scene along.
void BoardWidget::follow_with_pan(QPointF pointer) {
    const QPointF way = pointer - viewport().to_logical(gesture_->start);
    if (!gesture_->panning) {
        const Target* origin = target_at(scene(), gesture_->start);
        const bool is_games =
            gesture_->in_drag_area || gesture_->dragging || (origin && origin->draggable);
        const bool pans = gesture_->buttons == Qt::MiddleButton ||
                          (gesture_->buttons == Qt::LeftButton && !is_games);
        if (!pans || way.manhattanLength() < QApplication::startDragDistance()) return;
        gesture_->panning = true;
        setCursor(Qt::ClosedHandCursor);
    }
    zoom_.pan(way);
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (gesture_ && zoom_.is_in()) follow_with_pan(event->position());
    if (gesture_ && gesture_->panning) return aim(Aim::none, gesture_->start);
    aim(Aim::pointer, viewport().from_logical(event->position()));
    if (gesture_ && gesture_->in_drag_area) return emit dragged(*aimed_place_);
    if (!gesture_ || gesture_->dragging || gesture_->buttons != Qt::LeftButton) return;
    const Target* origin = target_at(scene(), gesture_->start);
    if (origin && origin->draggable && origin != aimed_target()) {
        gesture_->dragging = true;
        press(origin->primary);
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    const auto gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture || gesture->in_drag_area) return;
    if (gesture->panning) return unsetCursor();
    aim(Aim::pointer, viewport().from_logical(event->position()));
    const Target* target = aimed_target();
    const bool stayed = target == target_at(scene(), gesture->start);
    // Sliding off a target before letting go takes a click back.
    if (target && stayed != gesture->dragging) press(target->*intent_for(gesture->buttons));
}

void BoardWidget::wheelEvent(QWheelEvent* event) {
    constexpr double angle_of_notch = 120;
    constexpr double pixels_a_notch = 80;
    const QPointF notches = QPointF(event->angleDelta()) / angle_of_notch;
    if (event->modifiers() & Qt::ControlModifier) {
        zoom_.multiply(std::pow(zoom_step, notches.y()), event->position());
    } else if (zoom_.is_in()) {
        // A touchpad reports pixels.
        const QPointF way =
            event->pixelDelta().isNull() ? notches * pixels_a_notch : QPointF(event->pixelDelta());
        zoom_.pan(event->modifiers() & Qt::ShiftModifier ? way.transposed() : way);
    } else {
        return event->ignore();
    }
    if (aim_ == Aim::pointer) aim(Aim::pointer, viewport().from_logical(event->position()));
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    if (aim_ == Aim::pointer) aim(Aim::none, *aimed_place_);
}

void BoardWidget::zoom_by(int steps) {
    const Target* cursor = aim_ == Aim::cursor ? aimed_target() : nullptr;
    zoom_.multiply(std::pow(zoom_step, steps),
                   cursor ? viewport().to_logical(cursor->box.centre()) : QRectF(rect()).center());
    if (cursor) zoom_.reveal(cursor->box);
}

}  // namespace parlour::desktop
