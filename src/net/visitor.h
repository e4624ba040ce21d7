#pragma once

#include <deque>
#include <memory>

#include "net/hosting.h"
#include "net/link.h"
#include "net/protocol.h"
#include "net/report.h"

namespace parlour::net {

/// One connection to a host.
struct Visitor {
    enum class Stage { stranger, knocking, admitted, gone };

    /// A move that came while the game was paused.
    struct HeldMove {
        int epoch = 0;
        int number = 0;
        std::string action;
    };

    int number = 0;
    std::unique_ptr<Link> link;
    Stage stage = Stage::stranger;
    Duration since{};  ///< When it came to its stage.
    double allowance = message_burst;

    Holder identity;
    bool wants_seat = false;
    Reader reader;
    bool stale = true;  ///< Whether the game has changed since it was last told.
    std::deque<HeldMove> held;

    [[nodiscard]] bool admitted() const { return stage == Stage::admitted; }
};

}  // namespace parlour::net
