#include "games/robot_pigs/view_style.h"

namespace parlour::robot_pigs {

Livery livery(Seat seat) {
    using scene::rgb;
    if (seat == 0) {
        return {say("Pink"),
                {"robot_pigs/art/pink-pig.svg"},
                rgb(0xcf3468, 0xff8fb3),
                rgb(0xfde3ea, 0x4b2c3a)};
    }
    return {say("Blue"),
            {"robot_pigs/art/blue-pig.svg"},
            rgb(0x1f6fbf, 0x7cc2ff),
            rgb(0xdeecfa, 0x243d58)};
}

Sign sign_of(Instruction instruction) {
    const std::array<Sign, instruction_count> signs{{
        {say("Forward"), "robot_pigs/art/forward.svg"},
        {say("Back##instruction: step backwards"), "robot_pigs/art/back.svg"},
        {say("Left"), "robot_pigs/art/left.svg"},
        {say("Right"), "robot_pigs/art/right.svg"},
        {say("Turn left"), "robot_pigs/art/turn-left.svg"},
        {say("Turn right"), "robot_pigs/art/turn-right.svg"},
        {say("Fire"), "robot_pigs/art/fire.svg"},
        {say("Punch"), "robot_pigs/art/punch.svg"},
    }};
    return signs[static_cast<int>(instruction)];
}

}  // namespace parlour::robot_pigs
