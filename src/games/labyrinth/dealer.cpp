#include "games/labyrinth/dealer.h"

#include "games/assets.h"
#include "games/labyrinth/maze.h"
#include "games/labyrinth/rules.h"

namespace parlour::labyrinth {

std::vector<CellSet> ready_made_mazes(std::string_view size) {
    const std::string prefix = "labyrinth/mazes/" + (size == "any" ? "" : std::string(size) + "-");
    std::vector<CellSet> mazes;
    for (const Asset& asset : assets()) {
        if (asset.path.starts_with(prefix)) mazes.push_back(read_maze(asset.text));
    }
    return mazes;
}

std::string deal_maze(const Options& options, Random& random) {
    const auto own = options.data("map");
    Layout layout{own ? read_maze(*own) : random.pick(ready_made_mazes(options.word("size")))};
    const CellSet lairs = reachable(layout.floor, layout.start()) -
                          CellSet::around(layout.floor.size(), layout.start(), light_radius);
    // The exit of even the smallest maze is beyond the light, so there is always one.
    const Cell lair = random.pick(lairs.cells());
    layout.wanderers = {{lair, random.pick(open_ways(layout.floor, lair))}};
    layout.paths = random.next() >> 32;
    return write_layout(layout);
}

}  // namespace parlour::labyrinth
