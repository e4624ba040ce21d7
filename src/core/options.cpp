#include "core/options.h"

#include "core/error.h"
#include "core/text.h"

namespace parlour {

Setting parse_setting(std::string_view text) {
    const auto equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw Error(say("{0} should have the form OPTION=VALUE", quote(text)));
    }
    return {lower_case(trimmed(text.substr(0, equals))),
            std::string(trimmed(text.substr(equals + 1)))};
}

Settings parse_settings(std::string_view text) {
    Settings settings;
    for (const std::string_view word : words(text)) settings.push_back(parse_setting(word));
    return settings;
}

const std::string& Options::word(std::string_view name) const {
    for (const Setting& setting : settings_) {
        if (setting.name == name) return setting.value;
    }
    throw std::logic_error("no option named " + std::string(name));
}

int Options::integer(std::string_view name) const {
    return parse_integer(word(name)).value();
}

int Options::hundredths(std::string_view name) const {
    return parse_hundredths(word(name)).value();
}

std::optional<std::string_view> Options::data(std::string_view name) const {
    const std::string_view value = word(name);
    if (!value.starts_with(data_prefix)) return std::nullopt;
    return value.substr(data_prefix.size());
}

std::string Options::brief_text() const {
    Options brief = *this;
    for (Setting& setting : brief.settings_) {
        if (data(setting.name)) setting.value = "file";
    }
    return brief.text();
}

std::string Options::text() const {
    std::vector<std::string> parts;
    parts.reserve(settings_.size());
    for (const auto& [name, value] : settings_) parts.emplace_back(name).append("=").append(value);
    return join(parts, " ");
}

}  // namespace parlour
