#pragma once

#include <string>
#include <string_view>

namespace parlour::net {

struct Address {
    static constexpr int highest_port = 65'535;

    std::string host;  ///< A name or a number, without brackets.
    int port = 0;

    /// `host:port`, or `[host]:port` for IPv6.
    [[nodiscard]] std::string text() const;
    bool operator==(const Address&) const = default;
};

/// Throws Error.
[[nodiscard]] Address parse_address(std::string_view text);

/// Where a game is, and the secret that lets a guest in.
struct Invite {
    Address address;
    std::string secret;  ///< Without it a guest can only knock.

    /// `parlour://host:port/secret`
    [[nodiscard]] std::string text() const;
    bool operator==(const Invite&) const = default;
};

/// Finds the invite in whatever was pasted around it. Throws Error.
[[nodiscard]] Invite parse_invite(std::string_view text);

/// 128 bits from the system's generator, in hexadecimal.
[[nodiscard]] std::string fresh_secret();
/// Its time does not tell how much of a guess was right.
[[nodiscard]] bool same_secret(std::string_view one, std::string_view other);

}  // namespace parlour::net
