#pragma once

#include "games/assembly_line/rules.h"
#include "scene/scene.h"

namespace parlour::assembly_line {

/// The factory floor: where the belt winds, and where each seat and button stands below it.
class Floor {
public:
    explicit Floor(int length);

    /// The line and the scores, with no picks and no buttons.
    [[nodiscard]] scene::Scene scene_of(const Line& line, int legs) const;

    /// Any cell past the end is the bin.
    [[nodiscard]] scene::Point place_of(int cell) const;
    [[nodiscard]] scene::Rect button(Pick pick) const;
    /// Where a seat's pick is shown, and where the products that it scores go.
    [[nodiscard]] scene::Rect tray(Seat seat) const;

private:
    void add_belt(scene::Items& items) const;

    int length_;
    int rows_;
    double left_;  // Of the first cell's centre.
    double desk_;  // The height of the buttons' centres.
};

void add_product(scene::Items& items, const Product& product, scene::Point place);
/// Without a pick, it is shown as sealed.
void add_pick(scene::Items& items, scene::Rect tray, Seat seat, std::optional<Pick> pick);
[[nodiscard]] Message colour_name(Seat seat);

}  // namespace parlour::assembly_line
