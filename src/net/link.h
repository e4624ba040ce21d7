#pragma once

#include <functional>
#include <string>

#include "core/message.h"
#include "core/time.h"

namespace parlour::net {

/// A connection that carries whole messages in order. Destroying it closes it.
class Link {
public:
    /// They are called from the event loop, never from within a call to the link, and must not
    /// destroy it.
    struct Handlers {
        std::function<void()> opened;
        std::function<void(const std::string& message)> received;
        std::function<void(const Message& cause)> lost;
    };

    virtual ~Link() = default;

    virtual void send(const std::string& message) = 0;
    /// The bytes that have been sent and have yet to leave.
    [[nodiscard]] virtual std::size_t backlog() const = 0;
    [[nodiscard]] virtual Duration round_trip() const = 0;
    /// Whether the other end is a web page.
    [[nodiscard]] virtual bool from_browser() const { return false; }

    Handlers handlers;
};

}  // namespace parlour::net
