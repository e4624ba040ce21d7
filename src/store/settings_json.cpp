#include "store/settings_json.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/text.h"
#include "formats/json_reader.h"

namespace parlour {
namespace {

constexpr int settings_version = 1;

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

}  // namespace

UserSettings read_settings(const nlohmann::json& document) {
    const JsonReader reader(document, say("the settings"));
    if (reader.integer("version", 1, any_number) > settings_version) {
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

}  // namespace parlour
