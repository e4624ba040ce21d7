#include "net/invite.h"

#include <algorithm>

#include <QRandomGenerator>
#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"

namespace parlour::net {
namespace {

constexpr std::string_view scheme = "parlour://";
constexpr std::size_t secret_length = 32;
constexpr std::string_view host_characters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:%";

}  // namespace

std::string Address::text() const {
    const bool is_ipv6 = host.find(':') != std::string::npos;
    return fmt::format("{}:{}", is_ipv6 ? '[' + host + ']' : host, port);
}

Address parse_address(std::string_view text) {
    text = trimmed(text);
    const auto colon = std::min(text.rfind(':'), text.size());
    std::string_view host = text.substr(0, colon);
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    if (bracketed) host = host.substr(1, host.size() - 2);
    const auto port = parse_integer(text.substr(std::min(colon + 1, text.size())));
    const Address address{lower_case(host), port.value_or(-1)};
    if (address.host.empty() ||
        address.host.find_first_not_of(host_characters) != std::string::npos ||
        (!bracketed && host.find(':') != std::string_view::npos) || address.port < 0 ||
        address.port > Address::highest_port) {
        throw Error(say("{0} is not an address and a port from 0 to {1}, such as 192.168.1.5:4000",
                        quote(text), Address::highest_port));
    }
    return address;
}

std::string Invite::text() const {
    return fmt::format("{}{}/{}", scheme, address.text(), secret);
}

Invite parse_invite(std::string_view text) {
    std::string rest = lower_case(text);
    const auto start = rest.find(scheme);
    if (start == std::string::npos)
        throw Error(say("that is not an invite: one begins with {0}", scheme));
    rest.erase(0, start + scheme.size());
    // Mail programs break long lines.
    std::erase_if(rest, [](char next) { return next == '\r' || next == '\n'; });
    const auto slash = std::min(rest.find('/'), rest.size());
    Invite invite{parse_address(std::string_view(rest).substr(0, slash)),
                  rest.substr(std::min(slash + 1, rest.size()), secret_length)};
    if (invite.secret.size() < secret_length ||
        invite.secret.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw Error(say("the invite is cut short: it ends with a secret of {0} letters and digits",
                        secret_length));
    }
    return invite;
}

std::string fresh_secret() {
    QRandomGenerator& system = *QRandomGenerator::system();
    return fmt::format("{:016x}{:016x}", system.generate64(), system.generate64());
}

bool same_secret(std::string_view one, std::string_view other) {
    if (one.size() != other.size() || one.empty()) return false;
    int difference = 0;
    for (std::size_t at = 0; at < one.size(); ++at) difference |= one[at] ^ other[at];
    return difference == 0;
}

}  // namespace parlour::net
