#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "scene/colour.h"
#include "scene/preferences.h"
#include "scene/scene.h"
#include "store/trouble.h"
#include "table/player.h"

namespace parlour {

/// A key of the real-time games that the user can move, and its word in the file.
struct RebindableKey {
    scene::Key key;
    const char* word;
};
inline constexpr std::array<RebindableKey, 9> rebindable_keys{
    {{scene::Key::wasd_up, "first-up"},
     {scene::Key::wasd_right, "first-right"},
     {scene::Key::wasd_down, "first-down"},
     {scene::Key::wasd_left, "first-left"},
     {scene::Key::up, "second-up"},
     {scene::Key::right, "second-right"},
     {scene::Key::down, "second-down"},
     {scene::Key::left, "second-left"},
     {scene::Key::space, "bomb"}}};

struct ChosenKey {
    std::uint32_t code = 0;  ///< Its place on the keyboard.
    std::string name;        ///< What was printed on it when it was chosen.

    bool operator==(const ChosenKey&) const = default;
};
/// Only those that have been moved.
using KeyChoices = std::map<scene::Key, ChosenKey>;

/// An outside program that the user has added.
struct KnownEngine {
    static constexpr Duration usual_time{2000};
    static constexpr Duration longest_time = std::chrono::hours(1);

    std::string name;  ///< No other has it.
    std::string game;  ///< An id; empty for a bot that plays any.
    Program program{.move_time = usual_time};

    [[nodiscard]] bool plays(std::string_view id) const { return game.empty() || game == id; }
    [[nodiscard]] Player player() const { return {Player::Kind::engine, 0, name, program}; }
    bool operator==(const KnownEngine&) const = default;
};
using KnownEngines = std::vector<KnownEngine>;

/// What the app remembers beside games and scores.
struct UserSettings {
    scene::Preferences preferences;
    std::optional<scene::Theme> theme;  ///< Empty to follow the desktop.
    /// The desktop's last answer, which stands until it answers again.
    scene::Theme desktop_theme = scene::Theme::light;
    bool high_contrast = false;
    bool reduced_motion = false;
    bool program_starts = false;
    int volume = 75;  ///< From 0 to 100.
    bool muted = false;
    KeyChoices keys;
    KnownEngines engines;
    std::string language;   ///< A code such as "hu"; empty to follow the system.
    std::string last_game;  ///< The id of the game on the screen; empty for the gallery.

    bool operator==(const UserSettings&) const = default;
};

// Each throws an Error that names the file. A damaged one is kept aside, and `tell` hears so.

/// The defaults if there is no file.
[[nodiscard]] UserSettings load_settings(
    const std::filesystem::path& path, const Tell& tell = [](const Message& /*damage*/) {});
/// Writes only what differs between `from` and `to`, so what another Parlour has changed stays.
void change_settings(const std::filesystem::path& path, const UserSettings& from,
                     const UserSettings& to, const Tell& tell);
/// Whatever the file held.
void save_settings(const UserSettings& settings, const std::filesystem::path& path);

}  // namespace parlour
