#include "games/common/drawing/view_board.h"
#include "games/robot_pigs/view_arena.h"
#include "games/robot_pigs/view_editor.h"
#include "games/robot_pigs/view_replay.h"
#include "games/robot_pigs/view_stage.h"
#include "games/robot_pigs/view_style.h"

namespace parlour::robot_pigs {
namespace {

using namespace scene;

void add_column(Console& console, const Observation& seen, Seat seat, const Plan& plan) {
    const auto& last_round = seen.as<Position>().last_round();
    if (seen.viewer == seat && seen.viewer_to_move()) {
        console.add_caption(seat, say("Your program"));
        console.add_program(seat, plan);
    } else if (seen.viewer == seat && !seen.outcome) {
        console.add_caption(seat, say("Sealed"));
        console.add_sealed_program(seat);
    } else if (last_round) {
        console.add_caption(seat, say("Last round"));
        console.add_program(seat, last_round->programs[seat]);
    } else {
        console.add_caption(seat, say("Secret"));
        console.add_sealed_program(seat);
    }
}

/// The tracks of the last round and, if it ended the battle, its last blows.
void add_aftermath(Stage& stage, const Round& round) {
    add_tracks(stage.scene.items, round);
    const Battle& battle = round.stages.back();
    if (!battle.over()) return;
    const int step = round.steps_run() - 1;
    stage.console.light_step(step);
    add_attacks(stage.scene.items, round, step, Swing::struck);
    for (const Seat seat : both_seats) {
        if (battle.pigs[seat].wrecked()) add_burst(stage.scene.items, seat, battle.pigs[seat]);
    }
}

/// It is there to be read.
Target pig_target(Seat seat, const Pig& pig) {
    return {cell_box(pig.cell), say("{0} on {1}, facing {2}", livery(seat).name,
                                    cell_name(pig.cell), facing_name(pig))};
}

Scene draw(const Observation& seen, const Context& context) {
    const auto& position = seen.as<Position>();
    const Battle& battle = position.battle();
    const bool writing = seen.viewer_to_move();
    const Plan plan = writing ? plan_of(context.draft) : Plan{};

    Stage stage(battle, position.rounds_played() + (battle.over() ? 0 : 1), context.preferences);
    for (const Seat seat : both_seats) add_column(stage.console, seen, seat, plan);
    stage.console.add_buttons(writing && plan.size() < program_length);
    stage.console.add_run_button(plan.size() == program_length);

    Items& items = stage.scene.items;
    if (!plan.empty()) {
        const Items ghost = rehearsal(battle, *seen.viewer, plan);
        items.insert(items.end(), ghost.begin(), ghost.end());
    } else if (position.last_round()) {
        add_aftermath(stage, *position.last_round());
    }
    for (const Seat seat : both_seats) {
        add_pig(items, seat, battle.pigs[seat]);
        stage.scene.targets.push_back(pig_target(seat, battle.pigs[seat]));
    }

    if (writing) add_editor(stage.scene, stage.console, battle, *seen.viewer, plan);
    return std::move(stage.scene);
}

std::string draft_for(const Observation& /*seen*/, std::string_view action) {
    return digits_of(Position::parse(action));
}

}  // namespace

GameView view() {
    return {.draw = draw,
            .animate = replay_round,
            .draft_for = draft_for,
            .poster = {.settings = "size=4",
                       .moves =
                           "forward,right,turn-left,fire,fire right,forward,forward,turn-left,back "
                           "fire,back,left,punch,fire turn-left,forward,left,fire,fire"}};
}

}  // namespace parlour::robot_pigs
