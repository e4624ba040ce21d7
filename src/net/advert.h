#pragma once

#include <optional>

#include "net/invite.h"
#include "net/protocol.h"

/// The two datagrams of net/discovery.h.
namespace parlour::net {

/// A search is padded to this, and no answer is longer, so a forged one gains its sender nothing.
inline constexpr int datagram_size = 512;

[[nodiscard]] std::string search_datagram();
[[nodiscard]] bool is_search(std::string_view datagram);

/// What a host tells anybody on its network who asks. It holds no secret.
struct Advert {
    Address address;
    std::string game;  ///< An id.
    std::string host;  ///< The host's name, if it has one.
    int vacant = 0;
    int protocol = protocol_version;

    bool operator==(const Advert&) const = default;
};

/// Of its address, only the port is written.
[[nodiscard]] std::string write_advert(const Advert& advert);
/// Empty for any other datagram.
[[nodiscard]] std::optional<Advert> read_advert(std::string_view datagram, std::string sender);

}  // namespace parlour::net
