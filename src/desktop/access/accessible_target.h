#pragma once

#include <QAccessible>

#include "scene/scene.h"

namespace parlour::desktop {

class AccessibleBoard;

/// Whichever target has this index in the board's scene, so it outlives any one move.
class AccessibleTarget final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleTarget(AccessibleBoard& parent, int index) : parent_(parent), index_(index) {}

    [[nodiscard]] int index() const { return index_; }

    [[nodiscard]] bool isValid() const override { return target() != nullptr; }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override;
    [[nodiscard]] QAccessibleInterface* parent() const override;
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override {
        return nullptr;
    }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    [[nodiscard]] QString text(QAccessible::Text which) const override;
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}
    [[nodiscard]] QRect rect() const override;
    /// The same for all, since a screen reader remembers the role that it first saw.
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Button; }
    [[nodiscard]] QAccessible::State state() const override;
    void* interface_cast(QAccessible::InterfaceType type) override;

    [[nodiscard]] QStringList actionNames() const override;
    [[nodiscard]] QString localizedActionName(const QString& name) const override;
    [[nodiscard]] QString localizedActionDescription(const QString& name) const override;
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override {
        return {};
    }
    void doAction(const QString& name) override;

private:
    /// Null while the scene has fewer.
    [[nodiscard]] const scene::Target* target() const;
    /// Empty if the target has no such action.
    [[nodiscard]] scene::Intent intent_of(const QString& action) const;

    AccessibleBoard& parent_;
    int index_;
};

}  // namespace parlour::desktop
