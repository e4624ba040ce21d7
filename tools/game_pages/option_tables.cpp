#include "game_pages/option_tables.h"

#include <set>

#include <fmt/core.h>

#include "game_pages/markdown.h"

namespace parlour::game_pages {
namespace {

/// What an option takes, and in brackets what the window calls it.
struct OptionValues {
    const Options& defaults;

    std::string operator()(const NumberOption& option) const {
        const int max = option.max_for(defaults);
        const bool has_two = max == option.min + option.step;
        std::string text = option.text(option.min) + (has_two ? " or " : " to ") + option.text(max);
        if (option.step > 1 && !has_two) text += ", in steps of " + option.text(option.step);
        if (option.except) text += ", but not " + option.text(*option.except);
        if (option.decimal) text += ", with up to two decimals";
        std::vector<std::string> varying;
        if (option.max_given) varying.emplace_back("the maximum");
        if (option.usual_given) varying.emplace_back("the default");
        return varying.empty() ? text : text + ". Other options change " + join(varying, " and ");
    }

    std::string operator()(const FlagOption& /*option*/) const { return "`true` or `false`"; }

    std::string operator()(const ChoiceOption& option) const {
        std::vector<std::string> values;
        for (const Choice& choice : option.choices) {
            const std::string label = english(choice.label);
            values.push_back(code(choice.word) +
                             (lower_case(label) == choice.word ? "" : " (" + label + ")"));
        }
        if (option.file) values.emplace_back("or [a file](../notation.md#files)");
        return join(values, ", ");
    }
};

std::string preset_table(const std::vector<Preset>& presets) {
    if (presets.empty()) return "";
    std::string text = "\nA preset sets several options at once. The first is the default.\n" +
                       table_head({"Preset", "`--preset`", "Sets"});
    for (const Preset& preset : presets) {
        text += table_row({english(preset.label), code(preset.name), code(preset.settings)});
    }
    return text;
}

}  // namespace

std::string option_tables(const GameModel& game) {
    if (game.options.specs.empty()) return "";
    std::string text = fmt::format(
        "\n## Options\n\nChoose them under **Game › Options**, or on "
        "[the command line](../cli.md#positions-and-players): `parlour {} --set NAME=VALUE`.\n",
        game.id);
    text += table_head({"Option", "Name", "Values", "Default"});
    const Options defaults = game.options.resolve();
    for (const OptionSpec& spec : game.options.specs) {
        text += table_row({english(spec.label), code(spec.name),
                           std::visit(OptionValues{defaults}, spec.kind),
                           code(defaults.word(spec.name))});
    }
    return text + preset_table(game.options.presets);
}

std::string seat_counts(const GameModel& game) {
    std::set<int> counts{game.seat_count(game.options.resolve())};
    const auto count_with = [&](const OptionSpec& spec, std::string_view value) {
        const Setting setting{std::string(spec.name), std::string(value)};
        counts.insert(game.seat_count(game.options.resolve_nearest({setting})));
    };
    for (const OptionSpec& spec : game.options.specs) {
        if (const auto* number = std::get_if<NumberOption>(&spec.kind)) {
            // A number that counts players has no more values than a table has seats.
            for (int step = 0; step < max_seats; ++step)
                count_with(spec, number->text(number->min + step * number->step));
        } else if (const auto* option = std::get_if<ChoiceOption>(&spec.kind)) {
            for (const Choice& choice : option->choices) count_with(spec, choice.word);
        }
    }
    std::string text;
    for (const int count : counts) {
        if (!text.empty()) text += count == *counts.rbegin() ? " or " : ", ";
        text += std::to_string(count);
    }
    return text;
}

}  // namespace parlour::game_pages
