#include "table/program.h"

#include "core/text.h"

namespace parlour {

std::string_view protocol_word(Protocol protocol) {
    constexpr std::array<std::string_view, protocols.size()> in_order{"gtp", "gomocup", "parlour"};
    return in_order.at(static_cast<int>(protocol));
}

std::optional<Protocol> parse_protocol(std::string_view word) {
    for (const Protocol protocol : protocols) {
        if (protocol_word(protocol) == lower_case(trimmed(word))) return protocol;
    }
    return std::nullopt;
}

std::optional<Program> parse_program(std::string_view text) {
    const auto colon = text.find(':');
    const auto protocol = parse_protocol(text.substr(0, colon));
    if (!protocol || colon == std::string_view::npos) return std::nullopt;
    return Program{*protocol, std::string(trimmed(text.substr(colon + 1)))};
}

std::string program_text(const Program& program) {
    return std::string(protocol_word(program.protocol)) + ':' + program.command;
}

}  // namespace parlour
