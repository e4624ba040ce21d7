#include "games/stealth/dealer.h"

#include "games/common/walking/reach.h"

namespace parlour::stealth {
namespace {

constexpr int most_tries = 150;
constexpr int clearance = 2;
constexpr int calm_beats = ticks_per_second / fair_beat_ticks;
constexpr int most_beats = 60 * ticks_per_second / fair_beat_ticks;

}  // namespace

std::optional<std::vector<Input>> find_win(const Layout& layout) {
    const Cell exit = exit_of(layout.floor.size());
    if (!layout.floor.contains(exit)) return std::nullopt;
    Sight patrol{layout.floor, Walker(layout.start()), layout.wanderers};
    std::vector<Random> dice = layout.dice();
    Reach reach(layout.floor.size(), layout.start());
    for (CellSet watched = patrol.watched(); !reach.cells().contains(exit);) {
        if (reach.cells().empty() || reach.beat() == most_beats) return std::nullopt;
        if (reach.beat() <= calm_beats && watched.contains(layout.start())) return std::nullopt;
        for (std::size_t index = 0; index < dice.size(); ++index) {
            patrol.guards[index].tick((reach.beat() + 1) * fair_beat_ticks, layout.floor,
                                      dice[index]);
        }
        const CellSet just_watched = std::exchange(watched, patrol.watched());
        reach.advance(layout.floor - watched - just_watched);
    }
    return walk_along(reach.route_to(exit));
}

std::string deal_board(Size size, int guards, Random& random) {
    for (int tries = 0; tries < most_tries; ++tries) {
        const auto layout = random_layout(size, guards, clearance, random);
        if (layout && find_win(*layout)) return write_layout(*layout);
    }
    throw Error(say_count(guards, "no board of this size with {0} guard was found that can be won",
                          "no board of this size with {0} guards was found that can be won"));
}

}  // namespace parlour::stealth
