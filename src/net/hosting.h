#pragma once

#include "core/seat.h"
#include "net/invite.h"

namespace parlour::net {

/// Who holds a remote seat.
struct Holder {
    std::string id;  ///< The guest's own secret. Empty while the seat is vacant.
    std::string name;
    bool is_program = false;

    bool operator==(const Holder&) const = default;
};

/// What a host must remember beside the record, to carry on after it was killed.
struct Hosting {
    Address listening{"127.0.0.1", 0};
    std::string secret = fresh_secret();
    /// Whether the game shows on the local network, and a guest without the secret may ask to join.
    bool takes_knocks = false;
    SeatSet remote;
    PerSeat<Holder> holders;
    int epoch = 0;  ///< Counts undos and rematches. A move meant for an earlier one is dropped.
    int round = 0;  ///< Counts rematches.

    bool operator==(const Hosting&) const = default;
};

/// As the text of a `.hosting` file.
[[nodiscard]] std::string write_hosting(const Hosting& hosting);
/// Throws Error.
[[nodiscard]] Hosting read_hosting(std::string_view text, int seat_count);

}  // namespace parlour::net
