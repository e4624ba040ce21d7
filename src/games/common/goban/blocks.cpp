#include "games/common/goban/blocks.h"

#include <algorithm>
#include <bitset>

namespace parlour::goban {
namespace {

using PointFlags = std::bitset<largest_size * largest_size>;

}  // namespace

int Block::touching(const Stones& stones, Mark wanted) const {
    return static_cast<int>(
        std::ranges::count_if(border, [&](Cell point) { return stones[point] == wanted; }));
}

Block block_at(const Stones& stones, Cell point) {
    constexpr int usual_size = 16;
    Block block{stones[point]};
    block.points.reserve(usual_size);
    block.border.reserve(usual_size);
    block.points.push_back(point);
    PointFlags seen;
    seen.set(stones.size().index(point));
    for (std::size_t done = 0; done < block.points.size(); ++done) {
        for (const Cell step : adjacent_offsets) {
            const Cell next = block.points[done] + step;
            if (!stones.contains(next) || seen[stones.size().index(next)]) continue;
            seen.set(stones.size().index(next));
            (stones[next] == block.mark ? block.points : block.border).push_back(next);
        }
    }
    return block;
}

std::vector<Block> blocks_of(const Stones& stones) {
    std::vector<Block> blocks;
    PointFlags seen;
    for (const Cell point : stones.size()) {
        if (seen[stones.size().index(point)]) continue;
        blocks.push_back(block_at(stones, point));
        for (const Cell member : blocks.back().points) seen.set(stones.size().index(member));
    }
    return blocks;
}

std::vector<Block> groups_of(const Stones& stones) {
    std::vector<Block> groups = blocks_of(stones);
    std::erase_if(groups, [](const Block& block) { return block.mark == Mark::none; });
    return groups;
}

int count_adjacent(const Stones& stones, Cell point, Mark wanted) {
    int count = 0;
#pragma GCC unroll 4
    for (const Cell step : adjacent_offsets) {
        if (stones.contains(point + step)) count += int{stones[point + step] == wanted};
    }
    return count;
}

}  // namespace parlour::goban
