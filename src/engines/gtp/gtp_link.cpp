#include "engines/gtp/gtp_link.h"

namespace parlour::engines {

GtpLink::GtpLink(Channel& talk) : talk_(talk) {
    const std::string response = response_to("list_commands");
    if (response.starts_with('?')) return;
    for (const auto name : words(std::string_view(response).substr(1))) known_.emplace(name);
}

std::string GtpLink::demand(const std::string& command) {
    const std::string response = response_to(command);
    if (response.starts_with('?')) fail_on_answer(response, command);
    return std::string(trimmed(std::string_view(response).substr(1)));
}

std::optional<std::string> GtpLink::offer(const std::string& command) {
    if (!knows(std::string(words(command).front()))) return std::nullopt;
    const std::string response = response_to(command);
    return response.starts_with('=') ? std::optional(response.substr(1)) : std::nullopt;
}

std::string GtpLink::response_to(const std::string& command) {
    talk_.send(command);
    std::string response;
    // Some engines print a greeting or their thoughts first.
    while (!response.starts_with('=') && !response.starts_with('?')) {
        response = trimmed(talk_.receive());
        if (response.starts_with("ERROR")) fail_on_answer(response, command);
    }
    for (std::string line = talk_.receive(); !trimmed(line).empty(); line = talk_.receive()) {
        response.append(" ").append(line);
    }
    return response;
}

}  // namespace parlour::engines
