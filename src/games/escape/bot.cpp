#include "games/escape/bot.h"

#include <limits>

#include "games/common/walking/footwork.h"
#include "games/escape/lure.h"

namespace parlour::escape {
namespace {

/// By level.
constexpr std::array<int, highest_level> posts_tried{1, 5, 13, 40, 120, 400};

/// With no plan, it keeps its distance until one turns up.
Input flee(const Chase& chase) {
    const auto safety = [&](Cell cell) {
        int nearest = std::numeric_limits<int>::max();
        for (const Chaser& chaser : chase.chasers) {
            const Cell gap = chaser.cell - cell;
            if (!chaser.destroyed_at) nearest = std::min(nearest, gap.x * gap.x + gap.y * gap.y);
        }
        return nearest;
    };
    Input best = Input::tick;
    int most = safety(chase.player.cell());
    for (const Direction way : directions) {
        const Cell cell = chase.player.cell() + offset(way);
        if (!chase.size().contains(cell) || chase.mines.contains(cell)) continue;
        if (safety(cell) <= most) continue;
        best = input_of(way);
        most = safety(cell);
    }
    return best;
}

}  // namespace

std::string choose_input(const Observation& seen, Thinking& thinking) {
    const auto& chase = seen.as<Chase>();
    const Footwork footwork = Footwork::of(thinking);
    if (!footwork.decides_now(chase.player, thinking)) return input_name(Input::tick);
    const int beat_ticks = footwork.step_ticks + footwork.reaction_ticks - 1;
    for (const int kills : {2, 1}) {
        const Luring luring{beat_ticks, posts_tried[thinking.level() - lowest_level], kills};
        if (const auto plan = find_lure(chase, luring)) {
            // The plan may begin with the rest of a beat, which the autopilot has already waited.
            const auto first =
                std::ranges::find_if(*plan, [](Input input) { return input != Input::tick; });
            const bool due =
                first != plan->end() && first - plan->begin() < footwork.reaction_ticks;
            return input_name(due ? *first : Input::tick);
        }
    }
    return input_name(flee(chase));
}

}  // namespace parlour::escape
