#include "cli/commands/json.h"

#include <cmath>

#include "formats/game_json.h"

namespace parlour::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& value) {
    return value.dump() + '\n';
}

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

/// 3 rather than 3.0.
Json number(double value) {
    return value == std::trunc(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

struct OptionDescription {
    std::string_view name;
    const Options& defaults;

    Json operator()(const NumberOption& option) const {
        const auto value = [&](int units) { return number(units / (option.decimal ? 100.0 : 1)); };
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

Json test_description(const engines::MatchResult::Test& run) {
    using Verdict = engines::SequentialTest::Verdict;
    const Json accepted = number(run.verdict == Verdict::upper ? run.test.upper : run.test.lower);
    return {{"lower", number(run.test.lower)},
            {"upper", number(run.test.upper)},
            {"llr", run.log_likelihood_ratio},
            {"accepted", run.verdict == Verdict::open ? Json() : accepted}};
}

}  // namespace

std::string as_json(const GameList& report) {
    return line_of(array_of(report.games, game_description));
}

std::string as_json(const ShownPosition& report) {
    const Observation& seen = report.seen;
    const TextBoard board = seen.sight->text_board();
    return line_of({{"game", report.game->id},
                    {"over", seen.outcome.has_value()},
                    {"to_move", seat_numbers(seen.to_move)},
                    {"legal", report.legal ? Json(*report.legal) : Json()},
                    {"scores", array_of(seen.scores, number)},
                    {"winners", seat_numbers(seen.outcome ? seen.outcome->winners : SeatSet{})},
                    {"board", board.rows},
                    {"notes", array_of(board.notes, english)},
                    {"actions", report.actions}});
}

std::string as_json(const Converted& report) {
    return line_of({{"games_read", report.counts.games_read},
                    {"games", report.counts.games_written},
                    {"warnings", array_of(report.warnings, english)}});
}

std::string as_json(const PerftCount& report) {
    return line_of({{"nodes", report.nodes}, {"seconds", report.seconds}});
}

std::string as_json(const Decision& report) {
    return line_of(
        {{"action", report.action}, {"nodes", report.nodes}, {"seconds", report.seconds}});
}

std::string as_json(const Advice& report) {
    const Hint& hint = report.hint;
    return line_of({{"action", hint.action},
                    {"reason", hint.reason.empty() ? Json() : Json(english(hint.reason))},
                    {"line", hint.line},
                    {"text", english(report.text)}});
}

std::string as_json(const SolvedPosition& report) {
    return line_of({{"result", word_for(report.solution.result)},
                    {"score", report.solution.score},
                    {"action", report.solution.action},
                    {"nodes", report.nodes},
                    {"seconds", report.seconds}});
}

std::string as_json(const engines::MatchResult& report) {
    using Entrant = engines::MatchResult::Entrant;
    const auto by_entrant = [&](auto field) {
        return array_of(report.entrants, [&](const Entrant& one) { return number(one.*field); });
    };
    return line_of({{"games", report.games},
                    {"points", by_entrant(&Entrant::points)},
                    {"wins", by_entrant(&Entrant::wins)},
                    {"draws", report.draws},
                    {"forfeits", by_entrant(&Entrant::forfeits)},
                    {"mean_scores", by_entrant(&Entrant::mean_score)},
                    {"mean_seconds", report.length ? number(report.length->mean) : Json()},
                    {"elo", report.elo ? number(report.elo->difference) : Json()},
                    {"elo_error", report.elo ? number(report.elo->error) : Json()},
                    {"seed", std::to_string(report.seed)},
                    {"missing", report.missing},
                    {"sprt", report.test ? test_description(*report.test) : Json()}});
}

std::string as_json(const std::vector<Speed>& report) {
    return line_of(array_of(report, [](const Speed& speed) {
        return Json{{"game", speed.game},
                    {"games_per_second", speed.games_per_second},
                    {"actions_per_second", speed.actions_per_second},
                    {"nodes_per_second", speed.nodes_per_second}};
    }));
}

}  // namespace parlour::cli
