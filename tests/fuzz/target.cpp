#include "fuzz/target.h"

#include <algorithm>
#include <stdexcept>

#include "core/text.h"

namespace parlour::fuzz {

std::vector<std::string_view> Input::first_lines() const {
    constexpr std::size_t most = 24;
    std::vector<std::string_view> lines = split(text, '\n');
    lines.resize(std::min(lines.size(), most));
    return lines;
}

void Seeds::add(std::string_view probe, std::string_view subject, std::string_view text) {
    inputs_.emplace_back(probe).append(" ").append(subject).append("\n").append(text);
}

bool Target::run(std::string_view input) const {
    const auto [heading, text] = cut_at(input, '\n');
    const auto [probe_name, subject] = cut_at(heading, ' ');
    const auto probe = std::ranges::find(probes, probe_name, &Probe::name);
    if (probe == probes.end()) throw std::invalid_argument("the first line names no probe");
    return probe->run({subject, text});
}

const std::vector<Target>& targets() {
    static const std::vector<Target> all{saves_target(),   records_target(), maps_target(),
                                         actions_target(), engines_target(), network_target()};
    return all;
}

const Target& find_target(std::string_view name) {
    const auto found = std::ranges::find(targets(), name, &Target::name);
    if (found == targets().end()) throw std::invalid_argument("no target " + std::string(name));
    return *found;
}

std::pair<std::string_view, std::string_view> cut_at(std::string_view text, char separator) {
    const auto at = text.find(separator);
    if (at == std::string_view::npos) return {text, {}};
    return {text.substr(0, at), text.substr(at + 1)};
}

}  // namespace parlour::fuzz
