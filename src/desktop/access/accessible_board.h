#pragma once

#include <span>

#include <QAccessibleWidget>

#include "scene/scene.h"

namespace parlour::desktop {

class BoardWidget;

/// A board as a screen reader finds it: a child for each target, and the cursor as the focus.
/// A child is made when it is first asked for.
class AccessibleBoard final : public QAccessibleWidget {
public:
    /// Gives the board this interface, and keeps screen readers up to date with it. It must come
    /// before anything else that concerns them, such as the board's name.
    static void attach(BoardWidget& board);

    explicit AccessibleBoard(BoardWidget& board);
    AccessibleBoard(const AccessibleBoard&) = delete;
    AccessibleBoard& operator=(const AccessibleBoard&) = delete;
    ~AccessibleBoard() override;

    [[nodiscard]] BoardWidget& board() const;
    /// Those of the scene where any animation will end. A covered board has none.
    [[nodiscard]] std::span<const scene::Target> targets() const;
    /// -1 while there is no cursor.
    [[nodiscard]] int cursor_index() const;

    [[nodiscard]] QString text(QAccessible::Text which) const override;
    [[nodiscard]] int childCount() const override { return static_cast<int>(targets().size()); }
    [[nodiscard]] QAccessibleInterface* child(int index) const override;
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override;
    [[nodiscard]] QAccessibleInterface* focusChild() const override;
    int indexOfChild(const QAccessibleInterface* child) const override;

private:
    [[nodiscard]] int index_of(const scene::Target* target) const;
    void tell_of_scene();
    void tell_of_focus();

    mutable std::vector<QAccessible::Id> children_;
    std::vector<Message> labels_;  // As they were last told.
    int focused_ = -1;
    scene::Intent::Kind pressed_ = scene::Intent::Kind::none;  // Since the last scene.
};

}  // namespace parlour::desktop
