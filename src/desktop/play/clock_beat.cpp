#include "desktop/play/clock_beat.h"

#include <algorithm>

namespace parlour::desktop {

bool has_one_clock(const AnyTable& table) {
    return table.players().size() == 1 || table.real_time();
}

std::optional<Duration> until_clocks_change(const AnyTable& table) {
    constexpr Duration second{1000};
    constexpr Duration just_after{3};
    constexpr Duration soon{20};
    if (table.paused() || table.over() || table.real_time()) return std::nullopt;
    Duration wait = second;
    for (const Seat seat : table.to_move().list()) {
        wait = std::min(wait, second - table.thinking_time(seat) % second);
        const auto left = table.time_left(seat);
        if (!left) continue;
        // It has run out, and the table has yet to say so.
        if (left->countdown() == Duration{}) return soon;
        wait = std::min(wait, (left->countdown() - Duration(1)) % second);
    }
    return wait + just_after;
}

}  // namespace parlour::desktop
