#include "desktop/board/board_widget.h"

#include <QKeyEvent>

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

}  // namespace parlour::desktop
