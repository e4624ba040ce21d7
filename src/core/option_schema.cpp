#include "core/option_schema.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace parlour {
namespace {

template <class Items, class Field>
std::string listed(const Items& items, Field field) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) names.emplace_back(item.*field);
    return join(names, ", ");
}

/// Gives one option's value in its standard spelling.
struct Resolver {
    std::string_view name;
    std::optional<std::string> given;
    const Options& earlier;
    bool clamp;

    std::string operator()(const IntegerOption& option) const {
        const int max = option.max_for(earlier);
        const auto value = given ? parse_integer(*given) : option.usual_for(earlier);
        if (value) {
            const int in_range = std::clamp(*value, option.min, max);
            const int nearest = in_range - (in_range - option.min) % option.step;
            if (nearest == *value || clamp) return std::to_string(nearest);
        }
        const std::string shown = value ? std::to_string(*value) : quote(*given);
        if (option.step == 1) {
            throw Error(say("{0} must be a whole number from {1} to {2}, not {3}", name, option.min,
                            max, shown));
        }
        throw Error(say("{0} must be a number from {1} to {2} in steps of {3}, not {4}", name,
                        option.min, max, option.step, shown));
    }

    std::string operator()(const FlagOption& option) const {
        if (!given) return option.usual ? "true" : "false";
        if (given == "true" || given == "yes" || given == "on" || given == "1") return "true";
        if (given == "false" || given == "no" || given == "off" || given == "0") return "false";
        throw Error(say("{0} must be true or false, not {1}", name, quote(*given)));
    }

    std::string operator()(const ChoiceOption& option) const {
        if (!given) return std::string(option.choices.front().word);
        for (const Choice& choice : option.choices) {
            if (choice.word == *given) return *given;
        }
        throw Error(say("{0} must be one of {1}, not {2}", name,
                        listed(option.choices, &Choice::word), quote(*given)));
    }
};

Settings preset_settings(const std::vector<Preset>& presets, std::string_view name) {
    if (name.empty())
        return presets.empty() ? Settings{} : parse_settings(presets.front().settings);
    for (const Preset& preset : presets) {
        if (preset.name == lower_case(name)) return parse_settings(preset.settings);
    }
    if (presets.empty())
        throw Error(say("there is no preset {0}; this game has none", quote(name)));
    throw Error(say("there is no preset {0}; the presets are {1}", quote(name),
                    listed(presets, &Preset::name)));
}

}  // namespace

QuickRow quick_sizes(std::initializer_list<int> sizes,
                     std::initializer_list<const char*> option_names) {
    QuickRow row{.label = say("Board")};
    for (const int size : sizes) {
        std::string settings;
        for (const char* name : option_names) settings += name + ("=" + std::to_string(size) + " ");
        row.picks.push_back({say("{0} × {1}", size, size), settings});
    }
    return row;
}

Options OptionSchema::resolve(const Settings& settings, std::string_view preset) const {
    Settings all = preset_settings(presets, preset);
    all.insert(all.end(), settings.begin(), settings.end());
    return resolve_all(all, false);
}

Options OptionSchema::resolve_nearest(const Settings& settings) const {
    return resolve_all(settings, true);
}

Options OptionSchema::resolve_all(const Settings& settings, bool clamp) const {
    for (const Setting& setting : settings) {
        if (std::ranges::count(specs, setting.name, &OptionSpec::name) == 0) {
            throw Error(say("there is no option {0}; the options are {1}", quote(setting.name),
                            listed(specs, &OptionSpec::name)));
        }
    }
    Options options;
    for (const OptionSpec& spec : specs) {
        Resolver resolver{.name = spec.name, .earlier = options, .clamp = clamp};
        for (const Setting& setting : settings) {
            if (setting.name == spec.name) resolver.given = lower_case(setting.value);
        }
        options.settings_.push_back({std::string(spec.name), std::visit(resolver, spec.kind)});
    }
    return options;
}

}  // namespace parlour
