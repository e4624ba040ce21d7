#pragma once

#include <array>
#include <bitset>

#include <QTimer>

#include "core/seat.h"

namespace parlour::desktop {

/// The four that steer come first, in the order of Direction. The left stick presses them too.
enum class PadButton { up, right, down, left, accept, back, secondary, next, start };

/// Watches for gamepads through SDL. Each takes the first free number from 0 when it is plugged in.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    [[nodiscard]] int count() const;

signals:
    void changed(int pad, parlour::desktop::PadButton button, bool down);
    void plugged_in(int pad);
    /// Its buttons have been released first.
    void unplugged(int pad);

private:
    using Buttons = std::bitset<static_cast<int>(PadButton::start) + 1>;
    struct Pad {
        std::int32_t instance;
        Buttons pressed;
        Buttons tilted;
    };

    void poll();
    void plug_in(int device);
    void unplug(int pad);
    [[nodiscard]] std::optional<int> pad_of(std::int32_t instance) const;
    void on_button(int pad, int button, bool down);
    void on_axis(int pad, int axis, int value);
    void set(int pad, Buttons Pad::* source, PadButton button, bool down);

    PerSeat<std::optional<Pad>> pads_;
    bool started_ = false;
    QTimer timer_;
};

}  // namespace parlour::desktop
