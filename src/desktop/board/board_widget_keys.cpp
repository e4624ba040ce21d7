// How a board follows the keyboard: the game's own keys, and the cursor.

#include <QKeyEvent>

#include "desktop/board/board_widget.h"
#include "scene/targeting.h"

namespace parlour::desktop {

using scene::Target;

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
