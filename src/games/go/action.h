#pragma once

#include <string>

#include "core/grid.h"

namespace parlour::go {

struct Action {
    enum class Kind { stone, pass, toggle, accept, resume };

    Kind kind = Kind::pass;
    /// For a stone, and for a stone of the group to mark dead or alive. Aligned, so that it is
    /// passed in a register of its own.
    alignas(sizeof(Cell)) Cell point;

    bool operator==(const Action&) const = default;
};

/// Throws Error unless the text is a point of the board, `pass`, `dead:` and a point, `accept` or
/// `resume`.
[[nodiscard]] Action parse_action(std::string_view text, Size size);
[[nodiscard]] std::string action_name(Action action, Size size);

}  // namespace parlour::go
