#pragma once

#include "formats/json_reader.h"

/// What both ends need to read a message.
namespace parlour::net {

/// It leaves a guest room to number a move and a resignation after it.
inline constexpr int highest_move_number = any_number - 2;

/// `message` must outlive the reader. Throws Error if it is no object.
[[nodiscard]] inline JsonReader reader_of(const nlohmann::json& message) {
    return {message, say("the message")};
}

[[nodiscard]] inline Message version_mismatch(int of_host, int of_guest) {
    return say(
        "the host speaks version {0} of the network protocol, and the guest version {1}; the older "
        "Parlour needs updating",
        of_host, of_guest);
}

}  // namespace parlour::net
