#include "desktop/input/gamepads.h"

#include "desktop/sdl.h"

namespace parlour::desktop {
namespace {

using namespace std::chrono_literals;

// SDL has nothing to wait on, so it is asked: seldom, until there is a pad.
constexpr auto idle_interval = 500ms;
constexpr auto busy_interval = 8ms;

/// In the order of PadButton.
constexpr std::array sdl_buttons{
    SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,         SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_START};

}  // namespace

/// SDL starts at the first poll, so that it does not hold up the window.
Gamepads::Gamepads() {
    timer_.callOnTimeout(this, &Gamepads::poll);
    timer_.start(idle_interval);
}

Gamepads::~Gamepads() {
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int Gamepads::count() const {
    return static_cast<int>(
        std::ranges::count_if(pads_, [](const auto& pad) { return pad.has_value(); }));
}

void Gamepads::poll() {
    started_ = started_ || start_sdl(SDL_INIT_GAMECONTROLLER);
    if (!started_) return timer_.stop();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            plug_in(event.cdevice.which);
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            if (const auto pad = pad_of(event.cdevice.which)) unplug(*pad);
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            if (const auto pad = pad_of(event.caxis.which))
                on_axis(*pad, event.caxis.axis, event.caxis.value);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            const bool down = event.cbutton.state == SDL_PRESSED;
            if (const auto pad = pad_of(event.cbutton.which))
                on_button(*pad, event.cbutton.button, down);
        }
    }
}

void Gamepads::plug_in(int device) {
    auto* const free = std::ranges::find_if(pads_, [](const auto& pad) { return !pad; });
    const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(device);
    if (free == pads_.end() || pad_of(instance) || !SDL_GameControllerOpen(device)) return;
    *free = Pad{instance};
    timer_.setInterval(busy_interval);
    emit plugged_in(static_cast<int>(free - pads_.begin()));
}

void Gamepads::unplug(int pad) {
    for (std::size_t button = 0; button < sdl_buttons.size(); ++button) {
        for (const auto source : {&Pad::pressed, &Pad::tilted}) {
            set(pad, source, static_cast<PadButton>(button), false);
        }
    }
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pads_[pad]->instance));
    pads_[pad].reset();
    if (count() == 0) timer_.setInterval(idle_interval);
    emit unplugged(pad);
}

std::optional<int> Gamepads::pad_of(std::int32_t instance) const {
    for (int pad = 0; pad < max_seats; ++pad) {
        if (pads_[pad] && pads_[pad]->instance == instance) return pad;
    }
    return std::nullopt;
}

void Gamepads::on_button(int pad, int button, bool down) {
    const auto* const found = std::ranges::find(sdl_buttons, button);
    if (found == sdl_buttons.end()) return;
    set(pad, &Pad::pressed, static_cast<PadButton>(found - sdl_buttons.begin()), down);
}

void Gamepads::on_axis(int pad, int axis, int value) {
    // It lets go nearer the middle than it takes hold, so that a stick at the edge cannot chatter.
    constexpr int takes_hold = 18'000;
    constexpr int lets_go = 12'000;
    const auto tilt = [&](PadButton button, int amount) {
        const bool held = pads_[pad]->tilted[static_cast<int>(button)];
        set(pad, &Pad::tilted, button, amount > (held ? lets_go : takes_hold));
    };
    if (axis != SDL_CONTROLLER_AXIS_LEFTX && axis != SDL_CONTROLLER_AXIS_LEFTY) return;
    const bool across = axis == SDL_CONTROLLER_AXIS_LEFTX;
    tilt(across ? PadButton::left : PadButton::up, -value);
    tilt(across ? PadButton::right : PadButton::down, value);
}

void Gamepads::set(int pad, Buttons Pad::* source, PadButton button, bool down) {
    Pad& state = *pads_[pad];
    const Buttons before = state.pressed | state.tilted;
    (state.*source)[static_cast<int>(button)] = down;
    if ((state.pressed | state.tilted) != before) emit changed(pad, button, down);
}

}  // namespace parlour::desktop
