#include "games/robot_pigs/view_stage.h"

#include "games/robot_pigs/view_arena.h"
#include "games/robot_pigs/view_style.h"

namespace parlour::robot_pigs {

Stage::Stage(const Battle& battle, int round_number, const scene::Preferences& preferences)
    : scene(empty_arena(battle.arena, preferences)), console(scene, battle.arena) {
    constexpr double natural_height = 640;
    scene.natural_scale = natural_height / scene.bounds.height;
    scene.facts = {{say("Round"), verbatim(round_number)}};
    for (const Seat seat : both_seats) {
        const int damage = battle.pigs[seat].damage;
        console.add_health(seat, damage);
        scene.seats.push_back({.piece = livery(seat).pig,
                               .role = livery(seat).name,
                               .detail = say("Damage {0} of {1}", damage, fatal_damage),
                               .score = verbatim(battle.pigs[opponent(seat)].damage)});
    }
}

}  // namespace parlour::robot_pigs
