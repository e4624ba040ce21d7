#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The parsers, as things to be fuzzed. docs/reliability.md lists them.
namespace parlour::fuzz {

/// The first line of an input names a probe, and often a game: `deal bomber size=9`. The fuzzer
/// changes only the text below it.
struct Input {
    std::string_view subject;  ///< The rest of the first line.
    std::string_view text;

    /// For a probe that acts on each, and would be slowed by many.
    [[nodiscard]] std::vector<std::string_view> first_lines() const;
};

/// One way into the parsers.
struct Probe {
    std::string_view name;
    /// Whether the text was accepted whole. Any exception is a finding.
    bool (*run)(const Input& input);
};

/// Inputs that their probes accept.
class Seeds {
public:
    void add(std::string_view probe, std::string_view subject, std::string_view text);
    [[nodiscard]] const std::vector<std::string>& inputs() const { return inputs_; }

private:
    std::vector<std::string> inputs_;
};

struct Target {
    std::string_view name;
    std::vector<Probe> probes;
    Seeds (*seeds)();
    /// For the dictionary, beside the words of the seeds.
    std::vector<std::string_view> phrases;

    /// Hands a whole input to its probe.
    [[nodiscard]] bool run(std::string_view input) const;
};

[[nodiscard]] const std::vector<Target>& targets();
/// Throws std::invalid_argument.
[[nodiscard]] const Target& find_target(std::string_view name);

[[nodiscard]] Target saves_target();
[[nodiscard]] Target records_target();
[[nodiscard]] Target maps_target();
[[nodiscard]] Target actions_target();
[[nodiscard]] Target engines_target();
[[nodiscard]] Target network_target();

/// What comes before the first `separator`, and what after it.
[[nodiscard]] std::pair<std::string_view, std::string_view> cut_at(std::string_view text,
                                                                   char separator);

}  // namespace parlour::fuzz
