#include "games/tanks/view_aiming.h"
#include "games/tanks/view_battle.h"
#include "games/tanks/view_flight.h"
#include "games/tanks/view_survey.h"

namespace parlour::tanks {
namespace {

using namespace scene;

void add_last_trail(Items& items, const Battle& battle, Seat seat, double opacity) {
    if (const auto& last = battle.last_firings[seat]) {
        add_trail(items, trail_of(battle.landscape, last->shot), seat, opacity);
    }
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& battle = seen.as<Battle>();
    const Aim aim = drafted_aim(battle, seen.viewer_to_move() ? context.draft : "");
    Scene scene = battle_scene(battle, aim);
    // The mover corrects its aim by its own last trail, so that stays too.
    if (battle.last_firer != battle.mover) add_last_trail(scene.items, battle, battle.mover, 0.5);
    if (battle.last_firer) add_last_trail(scene.items, battle, *battle.last_firer, 1);
    if (!seen.outcome) add_turn_mark(scene.items, battle);
    add_survey(scene, battle);
    if (seen.viewer_to_move()) {
        add_controls(scene, battle, aim);
        scene.prompt = say("Aim by dragging or with the arrow keys, and fire with Space");
    } else {
        add_console(scene, aim);
    }
    return scene;
}

std::vector<Frame> animate(const Observation& before, const Observation& after,
                           const Context& /*context*/) {
    const auto& earlier = before.as<Battle>();
    const auto& later = after.as<Battle>();
    if (later.shots_fired != earlier.shots_fired + 1) return {};
    return flight_frames(earlier, later);
}

Intent drag(const Observation& seen, const Context& /*context*/, Point place) {
    return draft(aim_text(aim_towards(seen.as<Battle>(), place)));
}

std::string draft_for(const Observation& /*seen*/, std::string_view action) {
    return std::string(action);
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = animate,
            .drag = drag,
            .draft_for = draft_for,
            .poster = {.moves = "52/68 128/66"}};
}

}  // namespace parlour::tanks
