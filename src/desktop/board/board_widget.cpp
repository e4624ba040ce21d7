#include "desktop/board/board_widget.h"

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

scene::Intent Target::* intent_for(Qt::MouseButtons buttons) {
    if (buttons == Qt::LeftButton) return &Target::primary;
    return buttons == Qt::RightButton ? &Target::secondary : &Target::middle;
}

}  // namespace

BoardWidget::BoardWidget() {
    setAccessibleName(translated(say("Board")));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(220, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    on_language_change(this, [this] { backdrop_.reset(); });
    connect(&timeline_, &Timeline::moved, this, [this] { update(); });
}

Viewport BoardWidget::viewport() const {
    return {scene().bounds, rect(), devicePixelRatio()};
}

void BoardWidget::reset() {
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

const QImage& BoardWidget::backdrop_image() {
    const QSize pixels = size() * devicePixelRatio();
    if (backdrop_ && backdrop_->viewport == viewport() && backdrop_->image.size() == pixels &&
        backdrop_->theme == current_theme() && backdrop_->items == scene().backdrop) {
        return backdrop_->image;
    }
    backdrop_ = {scene().backdrop, viewport(), current_theme(), {pixels, QImage::Format_RGB32}};
    backdrop_->image.setDevicePixelRatio(devicePixelRatio());
    backdrop_->image.fill(to_qt(scene::palette::window));
    QPainter painter(&backdrop_->image);
    paint_items(painter, scene().backdrop, viewport());
    return backdrop_->image;
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    if (scene().backdrop.empty()) return;
    const Viewport view = viewport();
    QPainter painter(this);
    painter.drawImage(0, 0, backdrop_image());
    paint_items(painter, timeline_.items(), view, scene().window);
    if (const Target* target = aimed_target()) {
        paint_items(painter, target->preview, view);
        if (aim_ == Aim::cursor && !cursor_on_mark_) {
            paint_items(painter, cursor_rings(target->box, view.pixel_ratio() / view.scale()),
                        view);
        }
    }
    if (!timeline_.in_frames()) paint_items(painter, marks_, view);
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
    if (std::exchange(cursor_on_mark_, false) || before != std::pair(aim_, aimed_target()))
        update();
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
    aim(Aim::pointer, viewport().from_logical(event->position()));
    if (timeline_.in_frames()) {
        timeline_.skip();
    } else if (gesture_) {
        gesture_->buttons |= event->button();
    } else if (event->button() & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton)) {
        gesture_ = {*aimed_place_, event->button()};
        const auto& area = scene().drag_area;
        gesture_->in_drag_area = event->button() == Qt::LeftButton && area &&
                                 area->contains(*aimed_place_) && !aimed_target();
        if (gesture_->in_drag_area) emit dragged(*aimed_place_);
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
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
    aim(Aim::pointer, viewport().from_logical(event->position()));
    const Target* target = aimed_target();
    const bool stayed = target == target_at(scene(), gesture->start);
    // Sliding off a target before letting go takes a click back.
    if (target && stayed != gesture->dragging) press(target->*intent_for(gesture->buttons));
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    if (aim_ == Aim::pointer) aim(Aim::none, *aimed_place_);
}

// The keyboard

bool BoardWidget::event(QEvent* event) {
    // A key that the user has chosen wins over a shortcut of one letter.
    if (event->type() == QEvent::ShortcutOverride && !key_choices_.empty()) {
        const auto& pressed = *static_cast<QKeyEvent*>(event);
        const bool plain = !(pressed.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
        if (plain && GameKey::of_event(pressed, key_choices_).binding_in(scene())) event->accept();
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
    const bool presses = key.key == scene::Key::enter || key.key == scene::Key::space;
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) {
        QWidget::keyPressEvent(event);
    } else if (key.direction() && !binding) {
        move_cursor(key.direction());
    } else if (event->isAutoRepeat()) {
        // Other held keys repeat at the game's own rate, or not at all.
        if (binding && binding->auto_repeats) press(binding->intent);
    } else if (timeline_.in_frames()) {
        if (presses || key.key == scene::Key::escape) timeline_.skip();
    } else if (binding && !binding->presses_secondary) {
        hold(key);
    } else if (binding || presses) {
        const bool secondary = binding || event->modifiers() & Qt::ShiftModifier;
        press_cursor(secondary ? &Target::secondary : &Target::primary);
    }
}

void BoardWidget::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) let_go(GameKey::of_event(*event));
}

void BoardWidget::focusOutEvent(QFocusEvent* /*event*/) {
    // Their releases will go to another window.
    press_all(held_keys_.let_all_go(scene()));
    gesture_.reset();
}

/// The first key only shows the cursor, so that nothing is played unseen.
void BoardWidget::move_cursor(std::optional<Direction> direction) {
    const Target* target = nearest_target(scene(), aimed_place_.value_or(scene().bounds.centre()));
    if (!target) return;
    if (direction && aim_ == Aim::cursor) {
        if (const Target* next = next_target(scene(), target->box.centre(), *direction))
            target = next;
    }
    aim(Aim::cursor, target->box.centre());
}

void BoardWidget::press_cursor(scene::Intent Target::* which) {
    if (const Target* target = aimed_target()) {
        press(target->*which);
    } else {
        move_cursor(std::nullopt);
    }
}

}  // namespace parlour::desktop
