#include "games/common/goban/tried_stone.h"

#include <algorithm>

namespace parlour::goban {

TriedStone::TriedStone(const Trial& position, Cell where)
    : before(position),
      point(where),
      name(position.name(where)),
      own(mark_of(position.board().mover())),
      other(mark_of(opponent(position.board().mover()))),
      after(position.after(where)),
      passed(position.after(std::nullopt)) {}

std::vector<Block> TriedStone::beside(Mark mark) const {
    return groups_beside(before.stones(), point, mark);
}

std::vector<Block> TriedStone::left_with(int liberties) const {
    std::vector<Block> groups = groups_beside(after->stones(), point, other);
    std::erase_if(groups, [&](const Block& group) {
        return group.touching(after->stones(), Mark::none) != liberties;
    });
    return groups;
}

bool TriedStone::is_near(Mark mark) const {
    return std::ranges::any_of(neighbour_offsets,
                               [&](Cell step) { return at(point + step) == mark; });
}

std::vector<Block> groups_at(const Stones& stones, Cell point, std::span<const Cell> offsets,
                             Mark mark) {
    std::vector<Block> groups;
    for (const Cell step : offsets) {
        const Cell next = point + step;
        const auto holds = [next](const Block& group) {
            return std::ranges::count(group.points, next) > 0;
        };
        if (stones.contains(next) && stones[next] == mark && std::ranges::none_of(groups, holds))
            groups.push_back(block_at(stones, next));
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const Block& group) { return group.points.size(); });
    return groups;
}

}  // namespace parlour::goban
