#pragma once

#include <set>

#include "engines/driver.h"

namespace parlour::engines {

/// Commands to a GTP engine, and their responses.
class GtpLink {
public:
    /// Asks which commands it knows.
    explicit GtpLink(Channel& talk);

    /// The response, without its `=`. Throws Error if the engine fails the command.
    std::string demand(const std::string& command);
    /// For a command that we can do without: nothing if the engine lacks it, or fails it.
    std::optional<std::string> offer(const std::string& command);
    [[nodiscard]] bool knows(const std::string& name) const { return known_.contains(name); }
    void quit() { talk_.send("quit"); }

private:
    /// Starts with `=` or `?`.
    std::string response_to(const std::string& command);

    Channel& talk_;
    std::set<std::string> known_;
};

}  // namespace parlour::engines
