#include "games/snake/streets.h"

namespace parlour::snake {
namespace {

/// Blocks have even numbers, and posts odd ones.
std::array<int, 2> landmarks_of(Size size, Cell cell) {
    const Size blocks{size.width / 2, size.height / 2};
    const bool on_edge =
        cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1;
    const Cell post = on_edge ? Cell{} : Cell{(cell.x + 1) / 2, (cell.y + 1) / 2};
    return {2 * blocks.index({cell.x / 2, cell.y / 2}), 2 * blocks.index(post) + 1};
}

}  // namespace

Streets::Streets(Size size, bool reversed) : junctions_(size) {
    for (const Cell cell : size) {
        const Direction across = (cell.y % 2 == 1) == reversed ? Direction::right : Direction::left;
        const Direction along = (cell.x % 2 == 1) == reversed ? Direction::up : Direction::down;
        Junction& junction = junctions_[cell];
        junction.landmarks = landmarks_of(size, cell);
        for (const Direction way : {across, along}) {
            const Cell to = cell + offset(way);
            if (!size.contains(to)) continue;
            const auto [block, post] = landmarks_of(size, to);
            int reaches = no_landmark;
            if (block != junction.landmarks[0]) reaches = block;
            if (post != junction.landmarks[1]) reaches = post;
            junction.exits.push_back({way, to, reaches, cell + offset(across) + offset(along)});
        }
    }
}

}  // namespace parlour::snake
