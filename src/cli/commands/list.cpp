#include "cli/commands/list.h"

#include <fmt/core.h>

#include "core/text.h"
#include "games/catalog.h"

namespace parlour::cli {
namespace {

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

}  // namespace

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

}  // namespace parlour::cli
