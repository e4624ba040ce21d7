#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/time.h"

namespace parlour {

enum class Protocol { gtp, gomocup, parlour };
inline constexpr std::array protocols{Protocol::gtp, Protocol::gomocup, Protocol::parlour};

[[nodiscard]] std::string_view protocol_word(Protocol protocol);
/// Reads the word in any case.
[[nodiscard]] std::optional<Protocol> parse_protocol(std::string_view word);

/// How to run an engine: a program outside Parlour that plays a seat.
struct Program {
    Protocol protocol = Protocol::gtp;
    std::string command;
    std::optional<Duration> move_time;  ///< In place of the table's.

    bool operator==(const Program&) const = default;
};

/// Empty unless the text is `PROTOCOL:COMMAND`.
[[nodiscard]] std::optional<Program> parse_program(std::string_view text);
/// What parse_program() reads.
[[nodiscard]] std::string program_text(const Program& program);

}  // namespace parlour
