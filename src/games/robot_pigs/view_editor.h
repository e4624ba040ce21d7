#pragma once

#include <string_view>
#include <vector>

#include "games/robot_pigs/view_console.h"

/// Writing a program. The draft is the digits of its instructions so far.
namespace parlour::robot_pigs {

using Plan = std::vector<Instruction>;

[[nodiscard]] Plan plan_of(std::string_view draft);
[[nodiscard]] std::string digits_of(std::span<const Instruction> plan);

/// Adds the targets, keys and prompt with which `seat` changes `plan` and runs it.
void add_editor(scene::Scene& scene, const Console& console, const Battle& battle, Seat seat,
                const Plan& plan);

}  // namespace parlour::robot_pigs
