#pragma once

#include <functional>

#include "games/tanks/ballistics.h"

namespace parlour::tanks {

/// Where a shell is to come down.
struct Mark {
    Length x = 0;
    Length tolerance = 0;
    int elevation = 0;  ///< The degrees above the level to try first.
};

/// The aim that bursts nearest to the mark, and spares the firer if any does. It settles for the
/// first within the tolerance. `go_on` hears the number of shells flown for each angle, and can cut
/// the search short.
[[nodiscard]] Aim find_aim(const Landscape& landscape, Seat seat, int wind, const Mark& mark,
                           const std::function<bool(int flights)>& go_on);

/// Whether find_aim() has a shot for each tank that destroys each other one, and that alone.
[[nodiscard]] bool all_can_hit(const Landscape& landscape, int wind);

}  // namespace parlour::tanks
