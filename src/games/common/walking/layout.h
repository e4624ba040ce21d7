#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/common/walking/walls.h"
#include "games/common/walking/wanderer.h"

namespace parlour {

[[nodiscard]] constexpr Cell entrance_of(Size size) {
    return {0, size.height - 1};
}
[[nodiscard]] constexpr Cell exit_of(Size size) {
    return {size.width - 1, 0};
}
/// `^`, `>`, `v` or `<`.
[[nodiscard]] char heading_mark(Direction heading);

/// How a game of walls and wanderers starts. The walker is at the bottom left.
struct Layout {
    CellSet floor;
    std::vector<Wanderer> wanderers;  ///< Row by row.
    Seed paths = 0;                   ///< Fixes every turn that they will take.

    [[nodiscard]] Cell start() const { return entrance_of(floor.size()); }
    /// One for each wanderer, so that its path does not depend on what becomes of the others.
    [[nodiscard]] std::vector<Random> dice() const;
};

/// No wanderer starts within `clearance` of the walker. Empty if that leaves too few cells.
[[nodiscard]] std::optional<Layout> random_layout(Size size, int wanderer_count, int clearance,
                                                  Random& random);

/// As a deal: the rows with `/` between them, a space, and the seed of the paths. `#` is a wall,
/// `@` the walker, and `^`, `>`, `v` or `<` a wanderer by its heading: "..v/.#./@.. 42".
[[nodiscard]] std::string write_layout(const Layout& layout);
/// Throws Error unless the text is a sound layout of this size with so many wanderers.
[[nodiscard]] Layout read_layout(std::string_view text, Size size, int wanderer_count);
/// The same, but the floor may have any size, and parts that are walled off.
[[nodiscard]] Layout read_any_layout(std::string_view text, int wanderer_count);

}  // namespace parlour
