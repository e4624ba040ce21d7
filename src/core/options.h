#pragma once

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

/// A checked value for each of a game's options. Only an OptionSchema makes them.
class Options {
public:
    /// The getters throw std::logic_error for a name that the game does not have.
    [[nodiscard]] const std::string& word(std::string_view name) const;
    [[nodiscard]] int integer(std::string_view name) const;
    [[nodiscard]] bool flag(std::string_view name) const { return word(name) == "true"; }

    /// In the schema's order.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// What parse_settings() reads.
    [[nodiscard]] std::string text() const;

    bool operator==(const Options&) const = default;

private:
    friend struct OptionSchema;
    Settings settings_;
};

}  // namespace parlour
