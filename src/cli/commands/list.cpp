#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "core/text.h"
#include "games/catalog.h"

namespace parlour::cli {
namespace {

struct GameList {
    std::vector<const GameModel*> games;
};

struct AcceptedValues {
    const Options& defaults;

    std::string operator()(const NumberOption& option) const {
        return fmt::format("{} to {}{}{}{}", option.text(option.min),
                           option.text(option.max_for(defaults)),
                           option.except ? " other than " + option.text(*option.except) : "",
                           option.step > 1 ? fmt::format(" in steps of {}", option.step) : "",
                           option.max_given ? ", depending on other options" : "");
    }
    std::string operator()(const FlagOption& /*option*/) const { return "true, false"; }
    std::string operator()(const ChoiceOption& option) const { return english(option.accepted()); }
};

std::string entry(const GameModel& game) {
    std::string text = fmt::format("{}: {}\n", game.id, english(game.summary));
    for (const Preset& preset : game.options.presets) {
        text += fmt::format("  --preset {:<17} {}\n", preset.name, preset.settings);
    }
    const Options defaults = game.options.resolve();
    for (const OptionSpec& spec : game.options.specs) {
        text += fmt::format("  --set {:<20} {}: {}\n",
                            fmt::format("{}={}", spec.name, defaults.word(spec.name)),
                            english(spec.label), std::visit(AcceptedValues{defaults}, spec.kind));
    }
    return text;
}

GameList list() {
    GameList report;
    for (const Game& game : catalog()) report.games.push_back(&game.model);
    return report;
}

std::string as_text(const GameList& report) {
    std::vector<std::string> entries;
    entries.reserve(report.games.size());
    for (const GameModel* game : report.games) entries.push_back(entry(*game));
    return join(entries, "\n");
}

struct OptionDescription {
    std::string_view name;
    const Options& defaults;

    Json operator()(const NumberOption& option) const {
        const auto value = [&](int units) {
            return json_number(units / (option.decimal ? 100.0 : 1));
        };
        return {{"type", option.decimal ? "number" : "integer"},
                {"default", value(*option.parse(defaults.word(name)))},
                {"min", value(option.min)},
                {"max", value(option.max_for(defaults))},
                {"step", value(option.step)}};
    }
    Json operator()(const FlagOption& /*option*/) const {
        return {{"type", "boolean"}, {"default", defaults.flag(name)}};
    }
    Json operator()(const ChoiceOption& option) const {
        return {{"type", "choice"},
                {"default", defaults.word(name)},
                {"choices", array_of(option.choices, std::mem_fn(&Choice::word))},
                {"takes_file", option.file.has_value()}};
    }
};

Json game_description(const GameModel* game) {
    const Options defaults = game->options.resolve();
    Json options = Json::object();
    for (const OptionSpec& spec : game->options.specs) {
        options[std::string(spec.name)] =
            std::visit(OptionDescription{spec.name, defaults}, spec.kind);
    }
    return {{"id", game->id},
            {"name", english(game->name)},
            {"presets", array_of(game->options.presets, std::mem_fn(&Preset::name))},
            {"options", options}};
}

std::string as_json(const GameList& report) {
    return json_line(array_of(report.games, game_description));
}

}  // namespace

void declare_list(Command& command) {
    command.reports(list);
}

}  // namespace parlour::cli
