#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/message.h"

/// The window's language. Files, the network and the terminal are always in English.
namespace parlour::desktop {

struct Language {
    std::string_view code;
    std::string_view own_name;
};
inline constexpr std::array<Language, 5> languages{
    {{"en", "English"}, {"fr", "Français"}, {"hu", "Magyar"}, {"pl", "Polski"}, {"ru", "Русский"}}};

/// Takes "hu", and also "HU", "hu-HU" or "hu_HU.UTF-8".
[[nodiscard]] std::optional<Language> find_language(std::string_view code);

/// Changes all that is on the screen, at once. An empty or unknown code means the first of the
/// system's languages that Parlour has, or else English.
void use_language(std::string_view code);
/// Empty while the language is the system's.
[[nodiscard]] std::string_view chosen_language();

/// A Translator into the language in use.
[[nodiscard]] std::string translated_pattern(const Message& message);

}  // namespace parlour::desktop
