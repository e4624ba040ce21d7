#include "desktop/access/accessible_target.h"

#include <QApplication>

#include "desktop/access/accessible_board.h"
#include "desktop/board/board_widget.h"
#include "desktop/look/words.h"
#include "scene/targeting.h"

namespace parlour::desktop {
namespace {

// In minesweeper these two flag and chord.
constexpr const char* right_click = "RightClick";
constexpr const char* middle_click = "MiddleClick";

}  // namespace

const scene::Target* AccessibleTarget::target() const {
    const auto targets = parent_.targets();
    return index_ < std::ssize(targets) ? &targets[index_] : nullptr;
}

QWindow* AccessibleTarget::window() const {
    return parent_.window();
}

QAccessibleInterface* AccessibleTarget::parent() const {
    return &parent_;
}

QString AccessibleTarget::text(QAccessible::Text which) const {
    return which == QAccessible::Name && isValid() ? translated(target()->label) : QString();
}

QRect AccessibleTarget::rect() const {
    if (!isValid()) return {};
    const BoardWidget& board = parent_.board();
    const Viewport view = board.viewport();
    const scene::Rect box = target()->box;
    return QRectF(view.to_logical({box.x, box.y}), view.to_logical({box.right(), box.bottom()}))
        .toRect()
        .translated(board.mapToGlobal(QPoint()));
}

QAccessible::State AccessibleTarget::state() const {
    QAccessible::State state;
    state.invalid = !isValid();
    if (state.invalid) return state;
    state.focusable = true;
    state.focused = parent_.board().hasFocus() && parent_.cursor_index() == index_;
    state.readOnly = !is_pressable(*target());
    state.invisible = !parent_.board().isVisible();
    state.offscreen = !rect().intersects(parent_.rect());
    return state;
}

void* AccessibleTarget::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                : nullptr;
}

scene::Intent AccessibleTarget::intent_of(const QString& action) const {
    const scene::Target* own = target();
    if (!own) return {};
    if (action == pressAction()) return own->primary;
    if (action == right_click && own->secondary != own->primary) return own->secondary;
    return action == middle_click ? own->middle : scene::Intent{};
}

QStringList AccessibleTarget::actionNames() const {
    QStringList names{pressAction(), right_click, middle_click};
    names.removeIf([this](const QString& name) { return !intent_of(name); });
    return names << setFocusAction();
}

QString AccessibleTarget::localizedActionName(const QString& name) const {
    if (name == right_click) return translated(say("Right click"));
    if (name == middle_click) return translated(say("Middle click"));
    return QAccessibleActionInterface::localizedActionName(name);
}

/// The move that it would make, as the move list would have it.
QString AccessibleTarget::localizedActionDescription(const QString& name) const {
    const scene::Intent intent = intent_of(name);
    return intent.kind == scene::Intent::Kind::play
               ? QString::fromStdString(intent.text)
               : QAccessibleActionInterface::localizedActionDescription(name);
}

void AccessibleTarget::doAction(const QString& name) {
    if (!isValid()) return;
    BoardWidget& board = parent_.board();
    const QWidget* dialog = QApplication::activeModalWidget();
    if (!board.isVisible() || (dialog && dialog != board.window())) return;
    const scene::Intent intent = intent_of(name);
    board.setFocus();
    board.point_at(target()->box.centre());
    if (!intent) return;
    board.timeline().skip();
    board.press(intent);
}

}  // namespace parlour::desktop
