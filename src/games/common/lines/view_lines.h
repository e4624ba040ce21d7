#pragma once

#include <vector>

#include "core/observation.h"
#include "games/common/lines/mark_board.h"
#include "scene/preferences.h"
#include "scene/scene.h"

/// What the views of the line games share.
namespace parlour::scene {

/// The mark on a cell, in the piece of its seat's card. It keeps its id from scene to scene.
[[nodiscard]] Item mark_item(const Scene& scene, Size size, Cell cell, Seat owner,
                             Entrance entrance);
/// Adds a mark_item() for each mark, row by row. The scene must have its seats.
void add_marks(Scene& scene, const MarkBoard& board, Entrance entrance);
/// Adds a target for each cell, row by row, that plays its name and previews the viewer's mark.
void add_cell_targets(Scene& scene, const Observation& seen, const MarkBoard& board,
                      std::string (*name_of)(Cell));

struct Highlight {
    Colour colour = rgb(0x1673f0, 0x2f8bff);  ///< Blue, since many eyes lose red on wood.
    double delay = 0;  ///< As Item::delay, for a last mark that takes time to arrive.
    /// Frames square cells instead of ringing them, where a ring would turn a cross into a nought.
    bool square = false;
};

/// Rings the cells of a winning line, and strikes it through if the user likes that.
/// It goes above the pieces. The line may run across joined edges.
void add_winning_line(Items& items, const std::vector<Cell>& cells, const Preferences& preferences,
                      Highlight highlight = {});

}  // namespace parlour::scene
