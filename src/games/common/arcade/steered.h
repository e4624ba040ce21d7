#pragma once

#include "core/rules.h"
#include "games/common/arcade/arcade_input.h"

namespace parlour {

/// The part of Rules that all real-time games have in common, given the inputs that one uses.
template <const auto& Inputs>
struct Steered {
    using Action = Input;

    [[nodiscard]] static Input parse(std::string_view text) { return parse_input(text, Inputs); }
    [[nodiscard]] static std::string notation(Input input) { return input_name(input); }
    /// An input that can do nothing is ignored, since a player in a hurry wants no message.
    [[nodiscard]] static Refusal check(Seat /*seat*/, Input /*input*/) { return allowed; }
    [[nodiscard]] static auto legal_actions(Seat /*seat*/) { return Inputs; }

    bool operator==(const Steered&) const = default;
};

inline constexpr std::array direction_inputs{Input::tick, Input::up, Input::down, Input::left,
                                             Input::right};

}  // namespace parlour
