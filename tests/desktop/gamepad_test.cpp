#include <QTest>

#include "desktop/sdl.h"
#include "desktop/window.h"
#include "desktop/window/pad_control.h"
#include "games/asteroids/rules.h"
#include "games/light_cycles/rules.h"

namespace parlour::test {
namespace {

/// Plays with SDL's virtual joysticks.
class Gamepad : public Window {
protected:
    void SetUp() override { ASSERT_TRUE(desktop::start_sdl(SDL_INIT_GAMECONTROLLER)); }
    void TearDown() override {
        quit();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    SDL_Joystick* plug_in() {
        const desktop::Gamepads& pads = window().findChild<desktop::PadControl*>()->pads();
        const int before = pads.count();
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        EXPECT_TRUE(eventually([&] { return pads.count() > before; }));
        return SDL_JoystickOpen(device);
    }

    /// Returns once the app has read it.
    static void set(SDL_Joystick* pad, SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(pad, button, down ? 1 : 0);
        EXPECT_TRUE(eventually([&] { return (SDL_JoystickGetButton(pad, button) != 0) == down; }));
        QCoreApplication::processEvents();
    }

    static void tap(SDL_Joystick* pad, SDL_GameControllerButton button) {
        set(pad, button, true);
        set(pad, button, false);
    }
};

TEST_F(Gamepad, EachPadSteersItsOwnCycle) {
    launch("light-cycles --preset house --seat human --seat human");
    SDL_Joystick* first = plug_in();
    SDL_Joystick* second = plug_in();
    ASSERT_TRUE(eventually([&] { return !table().paused(); }));
    tap(second, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(first, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    const auto position = table().observe(0).as<light_cycles::Position>();
    EXPECT_EQ(position.cycle(0).turns.next(), Direction::down);
    EXPECT_EQ(position.cycle(1).turns.next(), Direction::up);
}

TEST_F(Gamepad, TheStickSteersStartPausesAndSoDoesPullingThePlug) {
    launch_running("asteroids");
    SDL_Joystick* pad = plug_in();
    const auto comes_to = [&](Input order) {
        return eventually(
            [&] { return table().observe(0).as<asteroids::Sight>().craft.order() == order; });
    };
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    EXPECT_TRUE(comes_to(Input::left));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -3'000);
    EXPECT_TRUE(comes_to(Input::stop));

    tap(pad, SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(presenter()->cover(), desktop::Presenter::Cover::paused);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(presenter()->cover(), desktop::Presenter::Cover::countdown);
    SDL_JoystickDetachVirtual(0);
    EXPECT_TRUE(
        eventually([&] { return presenter()->cover() == desktop::Presenter::Cover::paused; }));
}

TEST_F(Gamepad, InAGameWithTurnsEachPadPlaysOnlyItsOwn) {
    launch("gomoku --set size=9 --seat human --seat human");
    SDL_Joystick* first = plug_in();
    SDL_Joystick* second = plug_in();
    tap(first, SDL_CONTROLLER_BUTTON_A);
    tap(first, SDL_CONTROLLER_BUTTON_A);
    tap(first, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(first, SDL_CONTROLLER_BUTTON_A);
    tap(second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(second, SDL_CONTROLLER_BUTTON_A);
    EXPECT_THAT(moves(), testing::ElementsAre("e5", "e6"));
}

}  // namespace
}  // namespace parlour::test
