#include "store/settings.h"

#include <algorithm>

#include "formats/json_reader.h"
#include "store/own_file.h"
#include "store/settings_json.h"

namespace parlour {
namespace {

constexpr std::size_t largest_settings = 1 << 20;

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
