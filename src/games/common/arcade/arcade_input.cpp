#include "games/common/arcade/arcade_input.h"

#include "core/rules.h"
#include "core/text.h"

namespace parlour {

std::string input_name(Input input) {
    if (const auto direction = direction_of(input)) return std::string(direction_name(*direction));
    if (input == Input::stop) return "stop";
    return std::string(input == Input::bomb ? "bomb" : tick_action);
}

Input parse_input(std::string_view text, std::span<const Input> used) {
    for (const Input input : used) {
        if (text == input_name(input)) return input;
    }
    std::vector<std::string> names;
    for (const Input input : used) names.push_back(input_name(input));
    throw Error(say("this game's actions are {0}", join(names, ", ")));
}

}  // namespace parlour
