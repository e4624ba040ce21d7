#include "desktop/sound/mixer.h"

#include <algorithm>
#include <cmath>

namespace parlour::desktop {

void Mixer::start(scene::Sound sound, float gain) {
    constexpr std::size_t most_voices = 8;
    Samples& samples = effects_[sound];
    if (samples.empty()) samples = synthesise(sound);
    const std::scoped_lock lock(mutex_);
    if (voices_.size() == most_voices) voices_.erase(voices_.begin());
    voices_.push_back({samples, gain});
}

void Mixer::fill(std::span<float> out) {
    std::ranges::fill(out, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (auto& [rest, gain] : voices_) {
        const std::size_t count = std::min(out.size(), rest.size());
        for (std::size_t index = 0; index < count; ++index) out[index] += gain * rest[index];
        rest = rest.subspan(count);
    }
    // Rounds off what would clip.
    if (voices_.size() > 1) std::ranges::transform(out, out.begin(), tanhf);
    std::erase_if(voices_, [](const Voice& voice) { return voice.rest.empty(); });
}

}  // namespace parlour::desktop
