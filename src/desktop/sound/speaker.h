#pragma once

#include <QTimer>

#include "desktop/sound/mixer.h"

namespace parlour::desktop {

/// Plays effects through SDL. It holds the audio device only while there is something to hear,
/// and with no device it does nothing.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { close(); }

    /// `volume` is from 0 to 100.
    void play(scene::Sound sound, int volume);

private:
    void open();
    void close();

    Mixer mixer_;
    std::uint32_t device_ = 0;
    bool tried_ = false;
    QTimer idle_timer_;
};

}  // namespace parlour::desktop
