#include "desktop/sound/effects.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/random.h"

namespace parlour::desktop {
namespace {

using scene::Sound;

/// It swells in a moment, and dies away. Times are in seconds, and pitches in hertz.
struct Tone {
    double start = 0;
    double length = 0;
    double first_pitch = 0;
    double last_pitch = 0;
    double loudness = 0;
    /// From 0, a soft bell, to 1, noise that is cut off above the pitch.
    double roughness = 0;
};

/// A result is heard just after the move that brings it.
std::vector<Tone> tune(std::initializer_list<double> pitches) {
    std::vector<Tone> tones;
    double start = 0.2;
    for (const double pitch : pitches) {
        tones.push_back({start, 0.4, pitch, pitch, 0.22});
        start += 0.11;
    }
    return tones;
}

std::vector<Tone> tones_of(Sound sound) {
    switch (sound) {
        case Sound::tap: return {{0, 0.05, 900, 800, 0.16, 0.2}};
        case Sound::place:
            return {{0, 0.09, 420, 300, 0.36, 0.2}, {0, 0.025, 2400, 1600, 0.16, 0.8}};
        case Sound::slide: return {{0, 0.22, 500, 1100, 0.2, 1}, {0.16, 0.07, 330, 280, 0.22, 0.2}};
        case Sound::flip:
            return {{0, 0.07, 440, 400, 0.26, 0.2},
                    {0.06, 0.07, 560, 520, 0.2, 0.2},
                    {0.12, 0.09, 700, 660, 0.16, 0.2}};
        case Sound::capture:
            return {{0, 0.08, 420, 300, 0.34, 0.2},
                    {0.09, 0.06, 1100, 950, 0.2, 0.3},
                    {0.15, 0.08, 860, 760, 0.18, 0.3}};
        case Sound::gain: return {{0, 0.12, 659, 659, 0.22}, {0.07, 0.2, 988, 988, 0.2}};
        case Sound::shot: return {{0, 0.2, 900, 160, 0.28, 0.45}};
        case Sound::splash: return {{0, 0.2, 1500, 500, 0.12, 1}, {0.03, 0.12, 260, 620, 0.12}};
        case Sound::alarm: return {{0, 0.16, 740, 740, 0.2}, {0.14, 0.22, 554, 554, 0.2}};
        case Sound::crash: return {{0, 0.28, 1300, 250, 0.34, 1}, {0, 0.2, 170, 70, 0.3}};
        case Sound::blast: return {{0, 0.65, 900, 90, 0.42, 1}, {0, 0.4, 110, 40, 0.34}};
        case Sound::refusal: return {{0, 0.09, 220, 208, 0.24}, {0.1, 0.12, 185, 175, 0.24}};
        case Sound::beat: return {{0, 0.14, 523, 523, 0.2}};
        case Sound::go: return {{0, 0.32, 784, 784, 0.24}};
        case Sound::win: return tune({523, 659, 784, 1047});
        case Sound::loss: return tune({392, 330, 262});
        case Sound::draw: break;
    }
    return tune({440, 523, 440});
}

void add(Samples& samples, const Tone& tone) {
    constexpr double full_turn = 2 * std::numbers::pi;
    constexpr double swell_samples = 0.004 * samples_per_second;
    const auto first = static_cast<std::size_t>(tone.start * samples_per_second);
    const auto count = static_cast<int>(tone.length * samples_per_second);
    samples.resize(std::max(samples.size(), first + count));

    Random random(1);
    double phase = 0;
    double noise = 0;
    for (int index = 0; index < count; ++index) {
        const double spent = 1.0 * index / count;
        const double turn =
            full_turn * std::lerp(tone.first_pitch, tone.last_pitch, spent) / samples_per_second;
        phase += turn;
        // A low-pass filter, whose loss of level is made good.
        noise += turn * (2 * random.fraction() - 1 - noise);
        const double bell = 0.85 * std::sin(phase) + 0.15 * std::sin(2 * phase);
        const double wave = std::lerp(bell, std::tanh(noise / std::sqrt(turn)), tone.roughness);
        const double envelope = std::min(1.0, index / swell_samples) * std::pow(1 - spent, 3);
        samples[first + index] += static_cast<float>(tone.loudness * envelope * wave);
    }
}

}  // namespace

Samples synthesise(Sound sound) {
    Samples samples;
    for (const Tone& tone : tones_of(sound)) add(samples, tone);
    return samples;
}

}  // namespace parlour::desktop
