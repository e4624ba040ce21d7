#pragma once

#include "desktop/input/gamepads.h"

class QAction;

namespace parlour::desktop {

class GameScreen;

/// Lets gamepads work the app. In real time they steer; elsewhere they stand in for the keyboard.
class PadControl : public QObject {
    Q_OBJECT

public:
    PadControl(GameScreen& screen, QAction& pause, QObject* parent);

    [[nodiscard]] const Gamepads& pads() const { return pads_; }

private:
    void on_change(int pad, PadButton button, bool down);
    [[nodiscard]] bool is_out_of_turn(int pad) const;

    GameScreen& screen_;
    QAction& pause_;
    Gamepads pads_;
    PadButton repeated_{};
    QTimer repeat_timer_;
};

}  // namespace parlour::desktop
