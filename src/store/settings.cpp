#include "store/settings.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/text.h"
#include "formats/json_reader.h"
#include "store/own_file.h"

namespace parlour {
namespace {

constexpr int settings_version = 1;
constexpr std::size_t largest_settings = 1 << 20;

// In the order of each enum.
constexpr std::array theme_words{"light", "dark"};
constexpr std::array shape_words{"stones", "marks", "tiles"};
constexpr std::array colour_words{"black-and-white", "red-and-yellow", "blue-and-orange"};

template <class Enum>
std::optional<Enum> read_word(const JsonReader& reader, const char* key,
                              std::span<const char* const> known) {
    if (!reader.has(key)) return std::nullopt;
    const auto found = std::ranges::find(known, lower_case(reader.text(key)));
    if (found == known.end()) reader.fail(key, verbatim(join({known.begin(), known.end()}, " | ")));
    return static_cast<Enum>(found - known.begin());
}

KeyChoices read_keys(const JsonReader& keys) {
    constexpr int longest_name = 40;
    KeyChoices choices;
    for (const auto& [key, word] : rebindable_keys) {
        if (!keys.has(word)) continue;
        const JsonReader chosen(keys.object(word), say("the key {0}", word));
        const auto code = chosen.long_integer("code", 0, std::numeric_limits<std::uint32_t>::max());
        choices[key] = {static_cast<std::uint32_t>(code),
                        printable(chosen.text("name"), longest_name)};
    }
    return choices;
}

KnownEngine read_engine(const JsonReader& engine) {
    const auto protocol = parse_protocol(engine.text("protocol"));
    if (!protocol) engine.fail("protocol", verbatim("gtp | gomocup | parlour"));
    const Duration time(engine.long_integer("ms", 1, KnownEngine::longest_time.count()));
    return {clean_name(engine.text("name")),
            engine.text_or_empty("game"),
            {*protocol, engine.text("command"), time}};
}

nlohmann::json write_engine(const KnownEngine& engine) {
    return {{"name", engine.name},
            {"game", engine.game},
            {"protocol", protocol_word(engine.program.protocol)},
            {"command", engine.program.command},
            {"ms", engine.program.move_time.value_or(KnownEngine::usual_time).count()}};
}

UserSettings read_settings(const nlohmann::json& document) {
    const JsonReader reader(document, say("the settings"));
    if (reader.integer("version", 1, std::numeric_limits<int>::max()) > settings_version) {
        throw Error(say("it is from a newer Parlour"));
    }
    UserSettings settings;
    scene::Preferences& look = settings.preferences;
    look.labels = !reader.has("labels") || reader.flag("labels");
    look.strike_through = !reader.has("strike-through") || reader.flag("strike-through");
    look.shape = read_word<scene::PieceShape>(reader, "shape", shape_words).value_or(look.shape);
    look.colours =
        read_word<scene::PieceColours>(reader, "colours", colour_words).value_or(look.colours);
    settings.theme = read_word<scene::Theme>(reader, "theme", theme_words);
    settings.desktop_theme = read_word<scene::Theme>(reader, "desktop-theme", theme_words)
                                 .value_or(settings.desktop_theme);
    settings.high_contrast = reader.flag("high-contrast");
    settings.reduced_motion = reader.flag("reduced-motion");
    settings.program_starts = reader.flag("program-starts");
    if (reader.has("volume")) settings.volume = reader.integer("volume", 0, 100);
    settings.muted = reader.flag("muted");
    if (reader.has("keys")) settings.keys = read_keys({reader.object("keys"), say("the keys")});
    if (reader.has("engines")) {
        for (const nlohmann::json& engine : reader.array("engines")) {
            settings.engines.push_back(
                read_engine({engine, say("engine {0}", settings.engines.size() + 1)}));
        }
    }
    settings.language = reader.text_or_empty("language");
    settings.last_game = reader.text_or_empty("last-game");
    return settings;
}

nlohmann::json write_settings(const UserSettings& settings) {
    const scene::Preferences& look = settings.preferences;
    nlohmann::json document{{"version", settings_version},
                            {"labels", look.labels},
                            {"strike-through", look.strike_through},
                            {"shape", shape_words.at(static_cast<int>(look.shape))},
                            {"colours", colour_words.at(static_cast<int>(look.colours))},
                            {"program-starts", settings.program_starts},
                            {"volume", settings.volume},
                            {"muted", settings.muted},
                            {"last-game", settings.last_game}};
    for (const auto& [key, word] : rebindable_keys) {
        const auto chosen = settings.keys.find(key);
        if (chosen == settings.keys.end()) continue;
        document["keys"][word] = {{"code", chosen->second.code}, {"name", chosen->second.name}};
    }
    for (const KnownEngine& engine : settings.engines)
        document["engines"].push_back(write_engine(engine));
    if (settings.theme) document["theme"] = theme_words.at(static_cast<int>(*settings.theme));
    if (!settings.language.empty()) document["language"] = settings.language;
    document["desktop-theme"] = theme_words.at(static_cast<int>(settings.desktop_theme));
    document["high-contrast"] = settings.high_contrast;
    document["reduced-motion"] = settings.reduced_motion;
    return document;
}

/// Does to `engines` what turned `from` into `to`.
void merge_engines(KnownEngines& engines, const KnownEngines& from, const KnownEngines& to) {
    if (engines == from) {
        engines = to;
        return;
    }
    for (const KnownEngine& old : from) {
        if (std::ranges::find(to, old.name, &KnownEngine::name) != to.end()) continue;
        std::erase_if(engines, [&](const KnownEngine& engine) { return engine.name == old.name; });
    }
    for (const KnownEngine& engine : to) {
        if (std::ranges::find(from, engine) != from.end()) continue;
        const auto place = std::ranges::find(engines, engine.name, &KnownEngine::name);
        (place == engines.end() ? engines.emplace_back() : *place) = engine;
    }
}

/// The same for the fields of one JSON object.
void merge_fields(nlohmann::json& object, const nlohmann::json& from, const nlohmann::json& to) {
    for (const auto& [key, value] : from.items()) {
        if (!to.contains(key)) object.erase(key);
    }
    for (const auto& [key, value] : to.items()) {
        if (!from.contains(key) || from[key] != value) object[key] = value;
    }
}

UserSettings merged_settings(UserSettings stored, const UserSettings& from,
                             const UserSettings& to) {
    nlohmann::json document = write_settings(stored);
    const nlohmann::json before = write_settings(from);
    const nlohmann::json after = write_settings(to);
    const nlohmann::json none = nlohmann::json::object();
    nlohmann::json keys = document.value("keys", none);
    merge_fields(keys, before.value("keys", none), after.value("keys", none));
    merge_fields(document, before, after);
    document["keys"] = keys;

    UserSettings merged = read_settings(document);
    merge_engines(stored.engines, from.engines, to.engines);
    merged.engines = std::move(stored.engines);
    return merged;
}

std::optional<UserSettings> stored_settings(const std::filesystem::path& path, const Tell& tell) {
    std::optional<UserSettings> settings;
    const auto parse = [&](const std::string& text) { settings = read_settings(parse_json(text)); };
    // If the disk cannot even tell whether it is there, reading it gives the reason.
    std::error_code error;
    if (std::filesystem::exists(path, error) || error)
        parse_or_keep_aside(path, largest_settings, parse, tell);
    return settings;
}

/// `make` runs while no other Parlour can write.
void store_settings(const std::filesystem::path& path, const std::function<UserSettings()>& make) {
    try {
        // People who keep their settings with their other dotfiles link to them.
        std::error_code no_link;
        const std::filesystem::path target = std::filesystem::canonical(path, no_link);
        OwnFile file(no_link ? path : target);
        const FolderLock lock(file.path());
        file.replace(lock, write_settings(make()).dump(2) + "\n");
    } catch (const Error& error) {
        throw Error(say("cannot save {0}: {1}", path.string(), error.message()));
    }
}

}  // namespace

UserSettings load_settings(const std::filesystem::path& path, const Tell& tell) {
    return stored_settings(path, tell).value_or(UserSettings{});
}

void change_settings(const std::filesystem::path& path, const UserSettings& from,
                     const UserSettings& to, const Tell& tell) {
    store_settings(path, [&] {
        const auto stored = stored_settings(path, tell);
        return stored ? merged_settings(*stored, from, to) : to;
    });
}

void save_settings(const UserSettings& settings, const std::filesystem::path& path) {
    store_settings(path, [&] { return settings; });
}

}  // namespace parlour
