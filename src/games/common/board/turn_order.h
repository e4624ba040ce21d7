#pragma once

#include "core/seat.h"

namespace parlour {

/// The next seat round the table from `seat` that is still `playing`; `seat` if there is no other.
[[nodiscard]] constexpr Seat next_playing(Seat seat, SeatSet playing) {
    for (int ahead = 1; ahead < max_seats; ++ahead) {
        const Seat next = (seat + ahead) % max_seats;
        if (playing.contains(next)) return next;
    }
    return seat;
}

}  // namespace parlour
