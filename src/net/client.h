#pragma once

#include "net/guest.h"
#include "net/pulse.h"
#include "net/socket_link.h"
#include "store/system.h"

namespace parlour::net {

/// A Guest on the network. It needs Qt's event loop.
class Client {
public:
    Client(const Address& address, Visit visit)
        : guest_([address] { return dial(address); }, std::move(visit), steady_clock()),
          pulse_(guest_, [this] { return guest_.arrived() && guest_.real_time(); }) {}

    [[nodiscard]] Guest& guest() { return guest_; }

private:
    Guest guest_;
    Pulse pulse_;
};

}  // namespace parlour::net
