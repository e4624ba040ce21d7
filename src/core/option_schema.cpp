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

std::optional<std::string> last_word_on(std::string_view name, const Settings& settings) {
    std::optional<std::string> word;
    for (const Setting& setting : settings) {
        if (setting.name == name) word = lower_case(setting.value);
    }
    return word;
}

/// Gives one option's value in its standard spelling.
struct Resolver {
    std::string_view name;
    std::optional<std::string> given;
    bool from_preset;
    const Options& earlier;
    bool clamp;

    std::string operator()(const NumberOption& option) const {
        if (const auto fixed = NumberOption::given(option.fixed_given, earlier)) {
            return option.text(*fixed);
        }
        const bool usual =
            !given || (from_preset && NumberOption::given(option.usual_given, earlier));
        const auto value = usual ? option.usual_for(earlier) : option.parse(*given);
        const int max = option.max_for(earlier);
        if (!value) refuse(option, max, quote(*given));

        const int in_range = std::clamp(*value, option.min, max);
        int nearest = in_range - (in_range - option.min) % option.step;
        if (nearest == option.except) nearest -= option.step;
        if (nearest != *value && !clamp) refuse(option, max, option.text(*value));
        return option.text(nearest);
    }

    [[noreturn]] void refuse(const NumberOption& option, int max, const std::string& value) const {
        Message range = say("from {0} to {1}", option.text(option.min), option.text(max));
        if (option.except && *option.except <= max) {
            range = say("{0} other than {1}", range, option.text(*option.except));
        }
        if (option.decimal) {
            throw Error(say("{0} must be a number {1}, with at most two decimals, not {2}", name,
                            range, value));
        }
        if (option.step == 1) {
            throw Error(say("{0} must be a whole number {1}, not {2}", name, range, value));
        }
        throw Error(say("{0} must be a number {1} in steps of {2}, not {3}", name, range,
                        option.step, value));
    }

    std::string operator()(const FlagOption& option) const {
        if (!given) return option.usual ? "true" : "false";
        if (given == "true" || given == "yes" || given == "on" || given == "1") return "true";
        if (given == "false" || given == "no" || given == "off" || given == "0") return "false";
        throw Error(say("{0} must be true or false, not {1}", name, quote(*given)));
    }

    std::string operator()(const ChoiceOption& option) const {
        if (!given) return std::string(option.choices.front().word);
        if (option.find(*given)) return *given;
        if (option.file && given->starts_with(data_prefix)) {
            return std::string(data_prefix) + option.file->read(given->substr(data_prefix.size()));
        }
        throw Error(say("{0} must be one of {1}, not {2}", name, option.accepted(), quote(*given)));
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

std::optional<int> NumberOption::parse(std::string_view text) const {
    return decimal ? parse_hundredths(text) : parse_integer(text);
}

std::string NumberOption::text(int value) const {
    return decimal ? hundredths_text(value) : std::to_string(value);
}

const Choice* ChoiceOption::find(std::string_view word) const {
    const auto found = std::ranges::find(choices, word, &Choice::word);
    return found == choices.end() ? nullptr : &*found;
}

Message ChoiceOption::accepted() const {
    const std::string words = listed(choices, &Choice::word);
    return file ? say("{0} or a file", words) : verbatim(words);
}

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

const OptionSpec* OptionSchema::find(std::string_view name) const {
    const auto found = std::ranges::find(specs, name, &OptionSpec::name);
    return found == specs.end() ? nullptr : &*found;
}

Options OptionSchema::resolve(const Settings& settings, std::string_view preset) const {
    return resolve_all(preset_settings(presets, preset), settings, false);
}

Options OptionSchema::resolve_nearest(const Settings& settings) const {
    return resolve_all({}, settings, true);
}

Options OptionSchema::changed(const Options& before, const Settings& changes) const {
    Settings settings = before.settings();
    settings.insert(settings.end(), changes.begin(), changes.end());
    const Options after = resolve_nearest(settings);
    for (const OptionSpec& spec : specs) {
        const auto* number = std::get_if<NumberOption>(&spec.kind);
        if (!number) continue;
        const auto set = [&](int value) {
            settings.push_back({std::string(spec.name), number->text(value)});
        };
        if (const auto asked = last_word_on(spec.name, changes)) {
            // Counting up must not stick at the value that is left out.
            const auto value = number->parse(*asked);
            const bool rising = value > number->parse(before.word(spec.name));
            if (value == number->except && rising) set(*value + number->step);
        } else if (number->usual_for(after) != number->usual_for(before)) {
            set(number->usual_for(after));
        }
    }
    return resolve_nearest(settings);
}

Options OptionSchema::resolve_all(const Settings& preset, const Settings& settings,
                                  bool clamp) const {
    for (const Setting& setting : settings) {
        if (find(setting.name)) continue;
        throw Error(say("there is no option {0}; the options are {1}", quote(setting.name),
                        listed(specs, &OptionSpec::name)));
    }
    Options options;
    for (const OptionSpec& spec : specs) {
        const auto own = last_word_on(spec.name, settings);
        const Resolver resolver{spec.name, own ? own : last_word_on(spec.name, preset), !own,
                                options, clamp};
        options.settings_.push_back({std::string(spec.name), std::visit(resolver, spec.kind)});
    }
    return options;
}

}  // namespace parlour
