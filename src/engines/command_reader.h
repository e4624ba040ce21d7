#pragma once

#include <istream>
#include <optional>
#include <string>

#include "core/error.h"

namespace parlour::engines {

/// The next line from a controller, which ends at any of `line_ends`; nothing at the end of the
/// input. Throws Error for a line that is too long, once it has been passed over.
[[nodiscard]] inline std::optional<std::string> read_command(std::istream& in,
                                                             std::string_view line_ends = "\n") {
    constexpr std::size_t longest = 16 << 20;
    std::string line;
    char next = 0;
    while (in.get(next) && line_ends.find(next) == std::string_view::npos) {
        if (line.size() <= longest) line += next;
    }
    if (line.size() > longest) throw Error(say("the line is longer than {0} MiB", longest >> 20));
    return in || !line.empty() ? std::optional(std::move(line)) : std::nullopt;
}

}  // namespace parlour::engines
