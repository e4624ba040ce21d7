#pragma once

#include <SDL.h>

namespace parlour::desktop {

/// Starts a part of SDL as a guest in a Qt program. False if the machine cannot have it.
[[nodiscard]] inline bool start_sdl(Uint32 subsystem) {
    // SDL would turn Ctrl+C and SIGTERM into events that nobody reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // It has no window of its own, so it never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Parlour");
    return SDL_InitSubSystem(subsystem) == 0;
}

}  // namespace parlour::desktop
