#pragma once

#include <limits>

#include "games/snake/body.h"
#include "games/snake/streets.h"
#include "search/thinking.h"

namespace parlour::snake {

/// The directions of some steps, the last step first.
using Route = std::vector<Direction>;

/// A snake on the Streets, and the ways to an egg that keep it on a tour of the whole board.
class Tour {
public:
    Tour(const Streets& streets, const Body& body);

    /// How many cells, from the head on, lie on one tour. Only those are taken into account, so a
    /// route is sure to be safe only if this is the whole snake.
    [[nodiscard]] int cells_on_tour() const { return cells_on_tour_; }

    /// A short route with few turns, which counts on the tail to move out of the way. It is empty
    /// if the search finds none, or is stopped.
    [[nodiscard]] Route shortcut(Direction heading, Cell egg, Thinking& thinking) const;
    /// A route that counts on nothing. It follows a single tour, so it always reaches the egg.
    [[nodiscard]] Route long_way(Direction heading, Cell egg) const;

private:
    /// The head is where it is at time 0, and was on each cell behind it a step earlier.
    struct Touch {
        Cell cell;
        int time = std::numeric_limits<int>::min();
    };
    struct Stop;

    void touch(Cell cell, int time);
    /// Whether the exit closes no ring with the cells that the head has been on since `since`.
    [[nodiscard]] bool allows(const Streets::Exit& exit, int since) const;
    /// The same for a snake that has gone on as far as `stops[last]`.
    [[nodiscard]] bool allows_after(const std::vector<Stop>& stops, int last,
                                    const Streets::Exit& exit) const;

    const Streets& streets_;
    Cell head_;
    int length_;
    int cells_on_tour_ = 1;
    std::vector<Touch> last_touches_;  ///< By landmark.
};

}  // namespace parlour::snake
