#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "scene/colour.h"
#include "scene/preferences.h"

namespace parlour {

/// What the app remembers beside games and scores.
struct UserSettings {
    scene::Preferences preferences;
    std::optional<scene::Theme> theme;  ///< Empty until the user has chosen.
    bool program_starts = false;
    std::string last_game;  ///< The id of the game on the screen; empty for the gallery.

    bool operator==(const UserSettings&) const = default;
};

/// The defaults if there is no file. One that cannot be read is kept aside, and an Error says so.
[[nodiscard]] UserSettings load_settings(const std::filesystem::path& path);
/// Throws Error.
void save_settings(const UserSettings& settings, const std::filesystem::path& path);

}  // namespace parlour
