#pragma once

#include <map>
#include <mutex>
#include <span>

#include "desktop/sound/effects.h"

namespace parlour::desktop {

/// Adds up the effects that are sounding. One thread may start them while another fills.
class Mixer {
public:
    void start(scene::Sound sound, float gain);
    /// Writes the next samples.
    void fill(std::span<float> out);

private:
    struct Voice {
        std::span<const float> rest;
        float gain;
    };

    std::map<scene::Sound, Samples> effects_;
    std::mutex mutex_;
    std::vector<Voice> voices_;  // Oldest first.
};

}  // namespace parlour::desktop
