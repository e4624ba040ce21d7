#pragma once

#include "core/observation.h"
#include "games/morris/board.h"
#include "scene/scene.h"

namespace parlour::morris {

/// What the viewer can do on a board. The draft is the name of the man they have picked up.
class Input {
public:
    Input(const Observation& seen, std::string_view draft);

    [[nodiscard]] std::optional<Point> selected() const { return selected_; }
    /// Where the selected man may go.
    [[nodiscard]] Points destinations() const;
    /// The men that the viewer must now choose from to remove one.
    [[nodiscard]] Points victims() const;
    [[nodiscard]] Message prompt() const;

    /// `seats` gives the sides' names and pieces.
    [[nodiscard]] scene::Target target(Point point,
                                       const std::vector<scene::SeatCard>& seats) const;

private:
    enum class Task { wait, place, move, remove };

    [[nodiscard]] bool can_pick_up(Point point) const;
    [[nodiscard]] scene::Intent press(Point point) const;

    Board board_;
    Task task_ = Task::wait;
    std::optional<Point> selected_;
};

}  // namespace parlour::morris
