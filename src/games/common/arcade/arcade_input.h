#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/cell.h"
#include "core/time.h"

/// The actions of the real-time games.
namespace parlour {

/// The four that steer come first, in the order of Direction.
enum class Input { up, right, down, left, stop, bomb, tick };

/// For GameModel::length_cap.
inline constexpr int arcade_length_cap = 10 * 60 * ticks_per_second;

[[nodiscard]] constexpr Input input_of(Direction direction) {
    return static_cast<Input>(direction);
}
/// Empty for an input that does not steer.
[[nodiscard]] constexpr std::optional<Direction> direction_of(Input input) {
    if (input > Input::left) return std::nullopt;
    return static_cast<Direction>(input);
}

[[nodiscard]] std::string input_name(Input input);
/// Throws an Error that lists the inputs which the game uses, unless `text` names one of them.
[[nodiscard]] Input parse_input(std::string_view text, std::span<const Input> used);

}  // namespace parlour
