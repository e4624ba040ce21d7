#pragma once

#include "games/filler/board.h"
#include "scene/scene.h"

namespace parlour::filler {

/// The strip beside the map that has a button for each colour, with its symbol and its digit.
class Legend {
public:
    Legend(Size map_size, int hue_count);

    [[nodiscard]] scene::Rect button(Hue hue) const;
    /// The mark on a button that is pointed at.
    [[nodiscard]] scene::Item highlight(Hue hue) const;
    /// Widens the scene to hold it. A colour that a seat has is dimmed, and shows whose it is.
    void add_to(scene::Scene& scene, const Board& board, SeatSet playing) const;

private:
    int hue_count_;
    double scale_;
    bool below_;
    scene::Rect strip_;
};

}  // namespace parlour::filler
