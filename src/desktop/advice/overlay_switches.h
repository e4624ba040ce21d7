#pragma once

#include <array>

#include <QObject>

class QAction;
class QMenu;

namespace parlour::desktop {

class Presenter;

/// In the order of painting.
enum class OverlayKind { estimate, legal_moves, threats };
inline constexpr std::array overlay_kinds{OverlayKind::estimate, OverlayKind::legal_moves,
                                          OverlayKind::threats};

/// The menu items that switch the overlays on and off.
class OverlaySwitches : public QObject {
    Q_OBJECT

public:
    explicit OverlaySwitches(QMenu& menu);

    /// Offers the overlays that this game has, and switches the others off.
    void suit(const Presenter& presenter);
    /// While no game is in sight, none can be switched.
    void set_in_sight(bool in_sight);
    /// False if none was on.
    bool switch_all_off();
    [[nodiscard]] bool is_on(OverlayKind kind) const;

signals:
    /// By the user.
    void switched(parlour::desktop::OverlayKind kind);

private:
    struct Switch {
        QAction* action = nullptr;
        bool offered = false;
    };

    [[nodiscard]] Switch& switch_of(OverlayKind kind) { return switches_[static_cast<int>(kind)]; }

    std::array<Switch, overlay_kinds.size()> switches_;
};

}  // namespace parlour::desktop
