#pragma once

#include <memory>

#include "net/invite.h"
#include "net/link.h"

class QWebSocket;

/// Links over WebSockets. They ping, and count a long silence as a lost connection.
namespace parlour::net {

/// For an open connection, which it takes over.
[[nodiscard]] std::unique_ptr<Link> link_over(QWebSocket* socket);
/// Begins to connect, past any proxy that the system names.
[[nodiscard]] std::unique_ptr<Link> dial(const Address& address);

}  // namespace parlour::net
