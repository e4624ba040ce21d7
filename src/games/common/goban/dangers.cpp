#include "games/common/goban/dangers.h"

#include <algorithm>

#include "games/common/goban/fate.h"

namespace parlour::goban {
namespace {

Message prize(const Trial& trial, Cell point, const Block& group) {
    if (const auto taken = trial.board().captives(point); !taken.empty()) {
        return say_count(static_cast<int>(taken.size()), "the capture of {0} stone",
                         "the capture of {0} stones");
    }
    return say_count(static_cast<int>(group.points.size()), "a chase that catches the stone at {1}",
                     "a chase that catches the {0} stones at {1}",
                     trial.name(group.points.front()));
}

void add_those_of_mover(const Trial& trial, std::vector<Threat>& threats) {
    const Seat hunter = trial.board().mover();
    for (const Block& group : groups_of(trial.stones())) {
        if (group.mark == mark_of(hunter)) continue;
        const auto point = catching_move(trial, group.points.front());
        if (!point) continue;
        const auto is_listed = [&](const Threat& threat) {
            return threat.by == hunter && threat.place == trial.name(*point);
        };
        if (std::ranges::none_of(threats, is_listed))
            threats.push_back({trial.name(*point), hunter, prize(trial, *point, group)});
    }
}

}  // namespace

std::vector<Threat> dangers(const Trial& trial) {
    std::vector<Threat> threats;
    add_those_of_mover(trial, threats);
    if (const auto passed = trial.after(std::nullopt)) add_those_of_mover(*passed, threats);
    return threats;
}

}  // namespace parlour::goban
