#include "desktop/board/board_widget.h"

#include <QApplication>

#include "desktop/access/accessible_board.h"
#include "desktop/board/item_painter.h"
#include "desktop/language/renewal.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"
#include "scene/targeting.h"

namespace parlour::desktop {
namespace {

using scene::Target;

/// Two rings, so that one of them stands out on any board.
scene::Items cursor_rings(scene::Rect box, double pixel) {
    const double radius = std::min(box.width, box.height) * 0.2;
    return {{box.inset(-2 * pixel),
             scene::Box{{}, radius + 2 * pixel, scene::palette::card, 5 * pixel}},
            {box.inset(-pixel), scene::Box{{}, radius + pixel, scene::palette::accent, 3 * pixel}}};
}

/// For a board that has the focus and no cursor to show it by.
void paint_focus_frame(QPainter& painter, const QRectF& area) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(to_qt(scene::palette::ink), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 12, 12);
}

constexpr double zoom_step = 1.25;

scene::Intent Target::* intent_for(Qt::MouseButtons buttons) {
    if (buttons == Qt::LeftButton) return &Target::primary;
    return buttons == Qt::RightButton ? &Target::secondary : &Target::middle;
}

}  // namespace

BoardWidget::BoardWidget() {
    AccessibleBoard::attach(*this);
    setAccessibleName(translated(say("Board")));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(220, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    on_language_change(this, [this] { canvas_.forget(); });
    connect(&timeline_, &Timeline::moved, this, [this] { update(); });
}

void BoardWidget::zoom_by(int steps) {
    const Target* cursor = aim_ == Aim::cursor ? aimed_target() : nullptr;
    zoom_.multiply(std::pow(zoom_step, steps),
                   cursor ? viewport().to_logical(cursor->box.centre()) : QRectF(rect()).center());
    if (cursor) zoom_.reveal(cursor->box);
}

void BoardWidget::reset() {
    zoom_.reset();
    tabbed_in_ = false;
    aim_ = Aim::none;
    aimed_place_.reset();
    gesture_.reset();
    held_keys_.clear();
    marks_.clear();
}

void BoardWidget::set_marks(scene::Items marks) {
    if (marks == marks_) return;
    marks_ = std::move(marks);
    cursor_on_mark_ = false;
    update();
}

// Painting

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (scene().backdrop.empty()) return painter.fillRect(rect(), to_qt(scene::palette::window));
    const Viewport view = viewport();
    painter.drawImage(0, 0, canvas_.picture(scene(), timeline_.items(), view, size()));
    const bool focused = window()->focusWidget() == this;
    const Target* target = aim_ == Aim::pointer || focused ? aimed_target() : nullptr;
    const bool shows_cursor = target && aim_ == Aim::cursor;
    if (target) paint_items(painter, target->preview, view);
    if (shows_cursor && !cursor_on_mark_)
        paint_items(painter, cursor_rings(target->box, view.pixel_ratio() / view.scale()), view);
    if (!timeline_.in_frames()) paint_items(painter, marks_, view);
    zoom_.paint_edges(painter);
    if (focused && tabbed_in_ && !shows_cursor) paint_focus_frame(painter, rect());
}

// Aiming and pressing

const Target* BoardWidget::aimed_target() const {
    if (aim_ == Aim::none || timeline_.in_frames()) return nullptr;
    return aim_ == Aim::pointer ? target_at(scene(), *aimed_place_)
                                : nearest_target(scene(), *aimed_place_);
}

void BoardWidget::aim(Aim with, scene::Point place) {
    const auto before = std::pair(aim_, aimed_target());
    aim_ = with;
    aimed_place_ = place;
    const Target* target = aimed_target();
    if (with == Aim::cursor && target) zoom_.reveal(target->box);
    const bool moved = before != std::pair(aim_, target);
    if (std::exchange(cursor_on_mark_, false) || moved) update();
    if (moved && with == Aim::cursor) emit cursor_moved();
}

void BoardWidget::point_at(std::string_view action) {
    for (const Target& target : scene().targets) {
        if (target.primary.text == action) aim(Aim::cursor, target.box.centre());
    }
}

void BoardWidget::point_at_mark(scene::Point place) {
    aim(Aim::cursor, place);
    cursor_on_mark_ = true;
    update();
}

void BoardWidget::press(const scene::Intent& intent) {
    // A copy, since the answer replaces the scene that holds it.
    if (intent) emit pressed(scene::Intent(intent));
}

void BoardWidget::press_all(const HeldKeys::Intents& intents) {
    for (const scene::Intent& intent : intents) press(intent);
}

// The mouse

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

// The keyboard

bool BoardWidget::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange) canvas_.forget();
    // A key that the user has chosen wins over a shortcut of one letter.
    if (event->type() == QEvent::ShortcutOverride && !key_choices_.empty()) {
        const auto& pressed = *static_cast<QKeyEvent*>(event);
        const bool plain = !(pressed.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
        if (plain && GameKey::of_event(pressed, key_choices_).binding_in(scene())) event->accept();
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto& pinch = *static_cast<QNativeGestureEvent*>(event);
        if (pinch.gestureType() == Qt::ZoomNativeGesture) {
            zoom_.multiply(1 + pinch.value(), pinch.position());
            return true;
        }
    }
    return QWidget::event(event);
}

void BoardWidget::hold(const GameKey& key) {
    const scene::KeyBinding* binding = key.binding_in(scene());
    if (!binding) return;
    held_keys_.hold(key);
    press(binding->intent);
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const GameKey key = GameKey::of_event(*event, key_choices_);
    const scene::KeyBinding* binding = key.binding_in(scene());
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) {
        QWidget::keyPressEvent(event);
    } else if (key.direction() && !binding) {
        move_cursor(key.direction());
    } else if (event->key() == Qt::Key_PageDown && !binding) {
        step_cursor(1);
    } else if (event->key() == Qt::Key_PageUp && !binding) {
        step_cursor(-1);
    } else if (event->isAutoRepeat()) {
        // Other held keys repeat at the game's own rate, or not at all.
        if (binding && binding->auto_repeats) press(binding->intent);
    } else if (!press_key(key, event->modifiers() & Qt::ShiftModifier)) {
        event->ignore();
    }
}

/// False if the board has no use for the key, which is then the page's.
bool BoardWidget::press_key(const GameKey& key, bool shifted) {
    const scene::KeyBinding* binding = key.binding_in(scene());
    const bool presses = key.key == scene::Key::enter || key.key == scene::Key::space;
    if (timeline_.in_frames()) {
        if (!presses && key.key != scene::Key::escape) return false;
        timeline_.skip();
    } else if (binding && !binding->presses_secondary) {
        hold(key);
    } else if (binding || presses) {
        press_cursor(binding || shifted ? &Target::secondary : &Target::primary);
    } else {
        return false;
    }
    return true;
}

void BoardWidget::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) let_go(GameKey::of_event(*event));
}

void BoardWidget::focusInEvent(QFocusEvent* event) {
    const Qt::FocusReason reason = event->reason();
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) tabbed_in_ = true;
    update();
    if (aim_ == Aim::cursor) emit cursor_moved();
}

void BoardWidget::focusOutEvent(QFocusEvent* /*event*/) {
    update();
    unsetCursor();
    // Their releases will go to another window.
    press_all(held_keys_.let_all_go(scene()));
    gesture_.reset();
}

/// The first key only shows the cursor, so that nothing is played unseen.
void BoardWidget::move_cursor(std::optional<Direction> direction) {
    const Target* target =
        aimed_place_ ? nearest_target(scene(), *aimed_place_)
                     : first_target(scene(), viewport().from_logical(QRectF(rect()).center()));
    if (!target) return;
    if (direction && aim_ == Aim::cursor) {
        if (const Target* next = next_target(scene(), target->box.centre(), *direction))
            target = next;
    }
    aim(Aim::cursor, target->box.centre());
}

/// Through the targets in their order, which also works where the arrow keys are the game's.
void BoardWidget::step_cursor(int places) {
    const std::vector<Target>& targets = scene().targets;
    if (targets.empty()) return;
    const Target* now = aim_ == Aim::cursor ? aimed_target() : nullptr;
    const std::ptrdiff_t count = std::ssize(targets);
    const std::ptrdiff_t next = now ? (now - targets.data() + places + count) % count : 0;
    aim(Aim::cursor, targets[next].box.centre());
}

void BoardWidget::press_cursor(scene::Intent Target::* which) {
    if (const Target* target = aimed_target()) {
        press(target->*which);
    } else {
        move_cursor(std::nullopt);
    }
}

}  // namespace parlour::desktop
