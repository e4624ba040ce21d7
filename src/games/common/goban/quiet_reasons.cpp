#include "games/common/goban/quiet_reasons.h"

#include <algorithm>

#include "games/common/goban/fate.h"

namespace parlour::goban {
namespace {

/// A point beside the last stone that the mover may not play, since the other side surrounds it.
std::optional<Cell> new_eye(const Board& board, Cell stone) {
    const Stones& stones = board.stones();
    for (const Cell step : adjacent_offsets) {
        const Cell eye = stone + step;
        if (!stones.contains(eye) || stones[eye] != Mark::none || eye == board.ko()) continue;
        if (!board.allows(eye) && count_adjacent(stones, eye, mark_of(board.mover())) == 0)
            return eye;
    }
    return std::nullopt;
}

}  // namespace

Message makes_an_eye(const TriedStone& stone) {
    const auto eye = new_eye(stone.after->board(), stone.point);
    if (!eye) return {};
    return say("{0} makes an eye at {1}, where a stone of your opponent's would have no liberty",
               stone.name, stone.before.name(*eye));
}

Message spoils_an_eye(const TriedStone& stone) {
    const auto theirs = stone.passed->after(stone.point);
    const auto eye = theirs ? new_eye(theirs->board(), stone.point) : std::nullopt;
    if (!eye) return {};
    return say("{0} stops your opponent from making an eye at {1}", stone.name,
               stone.before.name(*eye));
}

Message gains_liberties(const TriedStone& stone, int few) {
    const int now = count_liberties(stone.after->stones(), stone.point);
    for (const Block& group : stone.beside(stone.own)) {
        const int before = group.touching(stone.before.stones(), Mark::none);
        const bool pressed = group.touching(stone.before.stones(), stone.other) > 0;
        if (!pressed || before > few || now <= before) continue;
        return stone.say_of_group(
            group, "{1} strengthens your stone at {2}: its liberties go from {3} to {4}",
            "{1} strengthens your {0} stones at {2}: their liberties go from {3} to {4}", before,
            now);
    }
    return {};
}

Message takes_a_liberty(const TriedStone& stone, int few) {
    const int own = count_liberties(stone.after->stones(), stone.point);
    for (int left = 2; left <= std::min(own + 1, few); ++left) {
        const auto groups = stone.left_with(left);
        if (groups.empty()) continue;
        return stone.say_of_group(
            groups[0], "{1} presses the stone at {2}, and leaves it {3} liberties",
            "{1} presses the {0} stones at {2}, and leaves them {3} liberties", left);
    }
    return {};
}

Message links_diagonally(const TriedStone& stone) {
    if (!stone.beside(stone.own).empty()) return {};
    for (const Cell step : neighbour_offsets) {
        const Cell partner = stone.point + step;
        const Cell across = stone.point + Cell{step.x, 0};
        const Cell along = stone.point + Cell{0, step.y};
        if (stone.at(partner) != stone.own || stone.at(across) != Mark::none ||
            stone.at(along) != Mark::none) {
            continue;
        }
        return say("{0} backs up your stone at {1}: they can join at {2} or at {3}", stone.name,
                   stone.before.name(partner), stone.before.name(across), stone.before.name(along));
    }
    return {};
}

}  // namespace parlour::goban
