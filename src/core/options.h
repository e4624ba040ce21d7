#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// One `name=value`, as a user types it.
struct Setting {
    std::string name;
    std::string value;

    bool operator==(const Setting&) const = default;
};
using Settings = std::vector<Setting>;

/// Reads `name=value`. Throws Error.
[[nodiscard]] Setting parse_setting(std::string_view text);
/// Reads `name=value name=value…`. Throws Error.
[[nodiscard]] Settings parse_settings(std::string_view text);

/// Begins a value that holds a file's data; see FileChoice.
inline constexpr std::string_view data_prefix = "data:";

/// A checked value for each of a game's options. Only an OptionSchema makes them.
class Options {
public:
    /// The getters throw std::logic_error for a name that the game does not have.
    [[nodiscard]] const std::string& word(std::string_view name) const;
    [[nodiscard]] int integer(std::string_view name) const;
    /// For a decimal number: 650 for 6.5.
    [[nodiscard]] int hundredths(std::string_view name) const;
    [[nodiscard]] bool flag(std::string_view name) const { return word(name) == "true"; }
    /// What FileChoice::read() gave; empty if the value is one of the other choices.
    [[nodiscard]] std::optional<std::string_view> data(std::string_view name) const;

    /// In the schema's order.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// What parse_settings() reads.
    [[nodiscard]] std::string text() const;
    /// The same for people, with `file` in place of a file's data.
    [[nodiscard]] std::string brief_text() const;

    bool operator==(const Options&) const = default;

private:
    friend struct OptionSchema;
    Settings settings_;
};

}  // namespace parlour
