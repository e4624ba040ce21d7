#pragma once

#include <memory>

#include "net/host.h"

namespace parlour::net {

/// A Host on the network: it listens, answers searches of the local network if it takes knocks,
/// and keeps the table's time. All of that ends with it. It needs Qt's event loop.
class Server {
public:
    /// The arguments are the Host's. Throws Error if it cannot listen; port 0 picks a free one.
    Server(Record record, Hosting hosting, Services services, Host::Keeper keep, int audience = 0);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] Host& host() const { return *host_; }
    /// With an address at which others can reach this machine.
    [[nodiscard]] Invite invite() const;
    /// Whether only this machine can connect.
    [[nodiscard]] bool is_private() const;

private:
    struct Sockets;

    std::unique_ptr<Sockets> sockets_;
    std::unique_ptr<Host> host_;
};

}  // namespace parlour::net
