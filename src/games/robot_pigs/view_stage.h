#pragma once

#include "games/robot_pigs/view_console.h"
#include "scene/preferences.h"

namespace parlour::robot_pigs {

/// What every picture of the game starts from: the arena, the console, the round and the damage.
struct Stage {
    Stage(const Battle& battle, int round_number, const scene::Preferences& preferences);
    Stage(const Stage&) = delete;  // The console draws into this very scene.
    Stage& operator=(const Stage&) = delete;

    scene::Scene scene;
    Console console;
};

}  // namespace parlour::robot_pigs
