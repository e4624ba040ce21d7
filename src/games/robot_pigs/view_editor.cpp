#include "games/robot_pigs/view_editor.h"

#include <algorithm>

#include "games/robot_pigs/view_arena.h"
#include "games/robot_pigs/view_style.h"

namespace parlour::robot_pigs {
namespace {

using namespace scene;

Intent draft_of(const Plan& plan) {
    return draft(digits_of(plan));
}

Intent without_step(Plan plan, int step) {
    plan.erase(plan.begin() + step);
    return draft_of(plan);
}

Intent run(const Plan& plan) {
    if (plan.size() < program_length) return refuse(say("a program needs five instructions"));
    Program program;
    std::ranges::copy(plan, program.begin());
    return play(Position::notation(program));
}

Target button(const Console& console, const Battle& battle, Seat seat, Plan plan,
              Instruction instruction) {
    Target target{console.button_box(instruction), sign_of(instruction).word};
    const int step = static_cast<int>(plan.size());
    if (step == program_length) {
        target.primary = refuse(say("the program is full, so run it or remove an instruction"));
        return target;
    }
    plan.push_back(instruction);
    target.primary = draft_of(plan);
    target.preview = rehearsal(battle, seat, plan, step);
    target.preview.push_back(console.highlight(target.box));
    return target;
}

}  // namespace

Plan plan_of(std::string_view draft) {
    Plan plan;
    for (const char digit : draft.substr(0, program_length)) {
        const int index = digit - key_of(Instruction::forward);
        if (index >= 0 && index < instruction_count) {
            plan.push_back(static_cast<Instruction>(index));
        }
    }
    return plan;
}

std::string digits_of(std::span<const Instruction> plan) {
    std::string digits;
    for (const Instruction instruction : plan) digits += key_of(instruction);
    return digits;
}

void add_editor(Scene& scene, const Console& console, const Battle& battle, Seat seat,
                const Plan& plan) {
    for (int index = 0; index < instruction_count; ++index) {
        const auto instruction = static_cast<Instruction>(index);
        scene.targets.push_back(button(console, battle, seat, plan, instruction));
        scene.keys.push_back({Key::character, key_of(instruction), scene.targets.back().primary});
    }

    const int written = static_cast<int>(plan.size());
    for (int step = 0; step < written; ++step) {
        const Rect box = console.slot_box(seat, step);
        scene.targets.push_back(
            {.box = box,
             .label = say("Remove step {0}, {1}", step + 1, sign_of(plan[step]).word),
             .primary = without_step(plan, step),
             .preview = {console.highlight(box)}});
    }
    if (written > 0) {
        scene.keys.push_back({Key::backspace, 0, without_step(plan, written - 1)});
        scene.keys.push_back({Key::escape, 0, draft_of({})});
    }

    scene.targets.push_back({console.run_box(), say("Run"), run(plan)});
    scene.keys.push_back({Key::character, 'r', run(plan)});

    if (written == 0) {
        scene.prompt = say("Choose five instructions for your pig");
    } else if (written < program_length) {
        scene.prompt = say_count(program_length - written, "Choose {0} more instruction",
                                 "Choose {0} more instructions");
    } else {
        scene.prompt = say("Run your program, or press a step to remove it");
    }
}

}  // namespace parlour::robot_pigs
