#pragma once

#include <string>
#include <string_view>

#include "core/time.h"

namespace parlour::engines {

/// Lines to and from an engine: all that a driver knows of the program behind them.
class Channel {
public:
    virtual ~Channel() = default;

    /// It adds the line's end, and never blocks.
    virtual void send(std::string_view line) = 0;
    /// Lines end in LF, unless a protocol says otherwise here.
    virtual void end_lines_with(std::string_view line_end) = 0;
    /// Messages quote the last line sent, or else this name for it.
    virtual void call_it(std::string_view name) = 0;
    /// Throws an Error that gives the cause if the program is silent, has ended or floods.
    [[nodiscard]] virtual std::string receive() = 0;
    /// Listens for so long, or until the program ends.
    virtual void linger(Duration time) = 0;
};

}  // namespace parlour::engines
