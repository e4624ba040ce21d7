#include "desktop/sound/speaker.h"

#include <QScopeGuard>
#include <fcntl.h>
#include <unistd.h>

#include "desktop/sdl.h"

namespace parlour::desktop {

Speaker::Speaker() {
    idle_timer_.setSingleShot(true);
    idle_timer_.setInterval(std::chrono::minutes(1));
    idle_timer_.callOnTimeout([this] { close(); });
}

void Speaker::play(scene::Sound sound, int volume) {
    if (volume == 0) return;
    if (!std::exchange(tried_, true)) open();
    idle_timer_.start();
    // The ear takes the square for an even scale.
    if (device_ != 0) mixer_.start(sound, static_cast<float>(volume * volume) / 10'000);
}

void Speaker::open() {
    // With no sound card, ALSA's library prints a page of complaints.
    const int error_stream = dup(STDERR_FILENO);
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    const auto restore = qScopeGuard([=] {
        dup2(error_stream, STDERR_FILENO);
        ::close(error_stream);
        ::close(nowhere);
    });

    if (!start_sdl(SDL_INIT_AUDIO)) return;
    const auto fill = [](void* mixer, Uint8* bytes, int size) {
        static_cast<Mixer*>(mixer)->fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    const SDL_AudioSpec wanted{.freq = samples_per_second,
                               .format = AUDIO_F32SYS,
                               .channels = 1,
                               .samples = 512,
                               .callback = fill,
                               .userdata = &mixer_};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ == 0) return SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_PauseAudioDevice(device_, 0);
}

/// The next sound tries again, and so finds a device that has been plugged in since.
void Speaker::close() {
    tried_ = false;
    if (device_ == 0) return;
    SDL_CloseAudioDevice(std::exchange(device_, 0));
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace parlour::desktop
