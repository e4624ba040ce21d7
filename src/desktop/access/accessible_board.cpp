#include "desktop/access/accessible_board.h"

#include <QTimer>

#include "desktop/access/accessible_target.h"
#include "desktop/access/announcer.h"
#include "desktop/board/board_widget.h"
#include "desktop/look/words.h"
#include "scene/targeting.h"

namespace parlour::desktop {
namespace {

QAccessibleInterface* make_interface(const QString& /*type*/, QObject* object) {
    auto* board = qobject_cast<BoardWidget*>(object);
    return board ? new AccessibleBoard(*board) : nullptr;
}

/// Null while nobody listens.
AccessibleBoard* heard(BoardWidget& board) {
    if (!screen_reader_active()) return nullptr;
    return dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&board));
}

void send(QAccessibleInterface* source, QAccessible::Event type) {
    QAccessibleEvent event(source, type);
    QAccessible::updateAccessibility(&event);
}

/// What the side panel shows, since the focus never goes there.
QString summary_of(const scene::Scene& scene) {
    QStringList lines;
    for (const scene::SeatCard& card : scene.seats) {
        QStringList parts{translated(card.score), translated(card.detail)};
        parts.removeAll(QString());
        if (!parts.isEmpty())
            lines << translated(say("{0}: {1}", card.role, parts.join(", ").toStdString()));
    }
    for (const scene::Fact& fact : scene.facts)
        lines << translated(say("{0}: {1}", fact.label, fact.value));
    if (!scene.prompt.empty()) lines << sentence(scene.prompt);
    return lines.join(". ");
}

}  // namespace

void AccessibleBoard::attach(BoardWidget& board) {
    QAccessible::installFactory(make_interface);  // Qt keeps it only once.
    QObject::connect(&board, &BoardWidget::pressed, &board, [&board](const scene::Intent& intent) {
        if (auto* self = heard(board)) self->pressed_ = intent.kind;
    });
    const auto follow_scene = [&board] {
        if (auto* self = heard(board)) self->tell_of_scene();
    };
    QObject::connect(&board.timeline(), &Timeline::scene_changed, &board, follow_scene);
    when_screen_reader_starts(board, follow_scene);
    QObject::connect(&board, &BoardWidget::cursor_moved, &board, [&board] {
        AccessibleBoard* self = heard(board);
        if (!self) return;
        self->focused_ = -1;
        // After Qt has told of the focus of the board as a whole.
        QTimer::singleShot(0, &board, [self] { self->tell_of_focus(); });
    });
}

AccessibleBoard::AccessibleBoard(BoardWidget& board)
    : QAccessibleWidget(&board, QAccessible::Grouping) {}

AccessibleBoard::~AccessibleBoard() {
    for (const QAccessible::Id id : children_) {
        if (id != 0) QAccessible::deleteAccessibleInterface(id);
    }
}

BoardWidget& AccessibleBoard::board() const {
    return *static_cast<BoardWidget*>(object());
}

std::span<const scene::Target> AccessibleBoard::targets() const {
    if (!isValid() || !board().isEnabled()) return {};
    return board().timeline().last_scene().targets;
}

int AccessibleBoard::index_of(const scene::Target* target) const {
    return target && !targets().empty() ? static_cast<int>(target - targets().data()) : -1;
}

int AccessibleBoard::cursor_index() const {
    if (targets().empty()) return -1;
    const auto place = board().cursor_place();
    return place ? index_of(nearest_target(board().timeline().last_scene(), *place)) : -1;
}

QString AccessibleBoard::text(QAccessible::Text which) const {
    if (which != QAccessible::Description || targets().empty())
        return QAccessibleWidget::text(which);
    return summary_of(board().timeline().last_scene());
}

QAccessibleInterface* AccessibleBoard::child(int index) const {
    if (index < 0 || index >= childCount()) return nullptr;
    if (index >= std::ssize(children_)) children_.resize(childCount());
    QAccessible::Id& id = children_[index];
    if (id == 0) {
        id = QAccessible::registerAccessibleInterface(
            new AccessibleTarget(const_cast<AccessibleBoard&>(*this), index));
    }
    return QAccessible::accessibleInterface(id);
}

QAccessibleInterface* AccessibleBoard::childAt(int x, int y) const {
    if (targets().empty()) return nullptr;
    const scene::Point place = board().viewport().from_logical(board().mapFromGlobal(QPoint(x, y)));
    return child(index_of(target_at(board().timeline().last_scene(), place)));
}

QAccessibleInterface* AccessibleBoard::focusChild() const {
    QAccessibleInterface* cursor = child(cursor_index());
    return cursor && board().hasFocus() ? cursor : QAccessibleWidget::focusChild();
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* child) const {
    const auto* target = dynamic_cast<const AccessibleTarget*>(child);
    return target && target->parent() == this ? target->index() : -1;
}

void AccessibleBoard::tell_of_scene() {
    const auto now = targets();
    if (now.size() != labels_.size()) send(this, QAccessible::ObjectReorder);
    const std::size_t known = labels_.size();
    labels_.resize(now.size());
    const auto pressed = std::exchange(pressed_, scene::Intent::Kind::none);
    const int cursor = cursor_index();
    std::vector<int> changed;
    for (int index = 0; index < std::ssize(now); ++index) {
        if (labels_[index] == now[index].label) continue;
        labels_[index] = now[index].label;
        if (index < std::ssize(children_) && children_[index] != 0)
            send(child(index), QAccessible::NameChanged);
        if (std::cmp_less(index, known)) changed.push_back(index);
    }
    // Qt 6.4 sends a change of name without the name, so screen readers do not say it.
    if (pressed != scene::Intent::Kind::none && std::ranges::count(changed, cursor) > 0) {
        announce(board(), translated(labels_[cursor]));
    } else if (pressed == scene::Intent::Kind::draft && changed.size() == 1 &&
               now.size() == known) {
        // No move list tells of a half-built move, such as a barrel's new angle.
        announce(board(), translated(labels_[changed.front()]));
    }
    tell_of_focus();
}

void AccessibleBoard::tell_of_focus() {
    const int cursor = board().hasFocus() ? cursor_index() : -1;
    if (std::exchange(focused_, cursor) != cursor && cursor >= 0)
        send(child(cursor), QAccessible::Focus);
}

}  // namespace parlour::desktop
