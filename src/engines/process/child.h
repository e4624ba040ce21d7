#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/message.h"
#include "engines/process/pipe.h"

namespace parlour::engines {

/// A running program. It, and whatever it has started, ends with this object or with Parlour,
/// even if Parlour is killed. QProcess promises neither, and is tied to one thread.
class Child {
public:
    /// The three are the program's standard streams. Throws Error.
    Child(const std::vector<std::string>& command, const Descriptor& input,
          const Descriptor& output, const Descriptor& errors);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// How it has ended; empty while it runs.
    [[nodiscard]] std::optional<Message> ending() const;

private:
    Pipe lifeline_;  // The guard waits for the end of this.
    int guard_ = 0;
    int program_ = 0;
};

}  // namespace parlour::engines
