#include "games/common/goban/reasons.h"

#include <algorithm>

#include "games/common/goban/fate.h"

namespace parlour::goban {
namespace {

/// The largest of the mover's groups that was caught without the stone, and is free with it.
std::optional<Block> rescued(const TriedStone& stone) {
    std::optional<Block> largest;
    for (Block& group : groups_of(stone.before.stones())) {
        const Cell member = group.points.front();
        if (group.mark != stone.own || (largest && largest->points.size() >= group.points.size()))
            continue;
        if (fate_of(*stone.passed, member) == Fate::caught &&
            fate_of(*stone.after, member) == Fate::free) {
            largest = std::move(group);
        }
    }
    return largest;
}

Message captures(const TriedStone& stone) {
    const int taken = static_cast<int>(stone.after->board().last_captured().size());
    if (taken == 0) return {};
    if (stone.after->board().ko()) {
        return say("{0} captures a stone in a ko, so it cannot be taken back at once", stone.name);
    }
    const bool costs_more = std::ssize(block_at(stone.after->stones(), stone.point).points) > taken;
    if (costs_more && fate_of(*stone.after, stone.point) == Fate::caught) return {};
    if (const auto saved = rescued(stone)) {
        return say_count(taken, "{1} captures {0} stone, and so saves yours at {2}",
                         "{1} captures {0} stones, and so saves yours at {2}", stone.name,
                         stone.before.name(saved->points.front()));
    }
    return say_count(taken, "{1} captures {0} stone", "{1} captures {0} stones", stone.name);
}

Message catches(const TriedStone& stone) {
    for (const Block& group :
         groups_at(stone.after->stones(), stone.point, neighbour_offsets, stone.other)) {
        const Cell prey = group.points.front();
        if (fate_of(*stone.after, prey) != Fate::caught) continue;
        if (fate_of(*stone.passed, prey) != Fate::free) continue;
        if (group.touching(stone.after->stones(), Mark::none) == 1) {
            return stone.say_of_group(
                group, "{1} puts the stone at {2} in atari, and it cannot get away",
                "{1} puts the {0} stones at {2} in atari, and they cannot get away");
        }
        return stone.say_of_group(
            group, "{1} traps the stone at {2}: wherever it runs, you capture it",
            "{1} traps the {0} stones at {2}: wherever they run, you capture them");
    }
    return {};
}

Message saves(const TriedStone& stone) {
    const auto group = rescued(stone);
    if (!group) return {};
    if (group->touching(stone.before.stones(), Mark::none) == 1) {
        return stone.say_of_group(*group, "{1} saves your stone at {2} from atari",
                                  "{1} saves your {0} stones at {2} from atari");
    }
    return stone.say_of_group(
        *group, "{1} protects your stone at {2}, which could be chased and captured",
        "{1} protects your {0} stones at {2}, which could be chased and captured");
}

/// The empty regions that this group alone surrounds, and whose every point it touches.
int count_eyes(const Stones& stones, Cell member) {
    const Block group = block_at(stones, member);
    const auto all_in = [](const std::vector<Cell>& some, const std::vector<Cell>& all) {
        return std::ranges::all_of(some,
                                   [&](Cell point) { return std::ranges::count(all, point) > 0; });
    };
    return static_cast<int>(std::ranges::count_if(blocks_of(stones), [&](const Block& region) {
        return region.mark == Mark::none && all_in(region.border, group.points) &&
               all_in(region.points, group.border);
    }));
}

Message makes_two_eyes(const TriedStone& stone) {
    const auto joined = stone.beside(stone.own);
    const auto had_them = [&](const Block& group) {
        return count_eyes(stone.before.stones(), group.points.front()) >= 2;
    };
    if (count_eyes(stone.after->stones(), stone.point) < 2 || std::ranges::any_of(joined, had_them))
        return {};
    return say("{0} gives your group two eyes, so that it cannot be captured", stone.name);
}

Message gives_atari(const TriedStone& stone) {
    const auto groups = stone.left_with(1);
    if (groups.empty()) return {};
    if (groups.size() > 1) {
        return say("{0} is a double atari: it threatens to capture both at {1} and at {2}",
                   stone.name, stone.before.name(groups[0].points.front()),
                   stone.before.name(groups[1].points.front()));
    }
    return stone.say_of_group(
        groups[0], "{1} puts the stone at {2} in atari: it has one liberty left",
        "{1} puts the {0} stones at {2} in atari: they have one liberty left");
}

Message cuts(const TriedStone& stone) {
    const Stones& stones = stone.after->stones();
    const auto groups = groups_beside(stones, stone.point, stone.other);
    if (groups.size() < 2) return {};
    const auto ones = liberties_of(stones, groups[0]);
    // With a liberty in common, they could still join.
    if (std::ranges::find_first_of(ones, groups[1].border) != ones.end()) return {};
    return say("{0} cuts between the stones at {1} and {2}", stone.name,
               stone.before.name(groups[0].points.front()),
               stone.before.name(groups[1].points.front()));
}

Message connects(const TriedStone& stone) {
    const auto groups = stone.beside(stone.own);
    if (groups.size() < 2 || !stone.is_near(stone.other)) return {};
    return say("{0} connects your stones at {1} and {2}", stone.name,
               stone.before.name(groups[0].points.front()),
               stone.before.name(groups[1].points.front()));
}

Message guards_a_cut(const TriedStone& stone) {
    const Stones& stones = stone.before.stones();
    for (const Cell step : neighbour_offsets) {
        const Cell gap = stone.point + step;
        if (!stones.contains(gap) || stones[gap] != Mark::none) continue;
        if (groups_beside(stones, gap, stone.own).size() < 2) continue;
        const auto unguarded = stone.passed->after(gap);
        const auto guarded = stone.after->after(gap);
        if (unguarded && guarded && fate_of(*unguarded, gap) == Fate::free &&
            fate_of(*guarded, gap) == Fate::caught) {
            return say("{0} guards the gap at {1}: you can now capture a stone that cuts there",
                       stone.name, stone.before.name(gap));
        }
    }
    return {};
}

Message threatens_to_catch(const TriedStone& stone) {
    const auto unanswered = stone.after->after(std::nullopt);
    for (const Block& group : stone.left_with(2)) {
        if (!unanswered || fate_of(*unanswered, group.points.front()) != Fate::caught) continue;
        return stone.say_of_group(group, "{1} threatens to chase and capture the stone at {2}",
                                  "{1} threatens to chase and capture the {0} stones at {2}");
    }
    return {};
}

}  // namespace

Message reason_for(const TriedStone& stone, std::initializer_list<StoneReason> quiet) {
    // After a record's move by other rules, the stone may be gone at once.
    if (stone.after->stones()[stone.point] != stone.own) return {};
    if (Message said = first_reason(stone, {captures, catches}); !said.empty()) return said;
    if (fate_of(*stone.after, stone.point) != Fate::free) return {};
    Message said = first_reason(stone, {saves, makes_two_eyes, gives_atari, cuts, connects,
                                        guards_a_cut, threatens_to_catch});
    return said.empty() ? first_reason(stone, quiet) : said;
}

}  // namespace parlour::goban
