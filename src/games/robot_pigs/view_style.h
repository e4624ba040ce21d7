#pragma once

#include "games/robot_pigs/battle.h"
#include "scene/scene.h"

/// The names, pictures and colours that the arena and the console share.
namespace parlour::robot_pigs {

/// The sorts of item that keep an id.
enum class Part {
    pig = 1,
    injury,
    ghost,
    pointer,
    beam,
    beam_core,
    shock_wave,
    glove,
    burst,
    heart,
    step_light
};

[[nodiscard]] constexpr scene::ItemId id_of(Part part, int index = 0) {
    return scene::item_id(static_cast<int>(part), index);
}

struct Livery {
    Message name;
    scene::Sprite pig;
    scene::Colour strong;  ///< For lines and icons.
    scene::Colour wash;    ///< For the ground under text.
};

[[nodiscard]] Livery livery(Seat seat);

struct Sign {
    Message word;
    std::string_view icon;
};

[[nodiscard]] Sign sign_of(Instruction instruction);

}  // namespace parlour::robot_pigs
