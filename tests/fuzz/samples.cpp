#include "fuzz/samples.h"

#include <map>

#include "fuzz/checks.h"
#include "fuzz/target.h"
#include "games/catalog.h"
#include "support/random_play.h"

namespace parlour::fuzz {
namespace {

/// The `number`th value of an option, from its lowest.
struct NthValue {
    int number;

    std::string operator()(const NumberOption& option) const {
        if (option.decimal) return option.text(option.usual);
        return option.text(option.min + 2 * number * option.step);
    }
    std::string operator()(const FlagOption& /*option*/) const {
        return number % 2 == 0 ? "false" : "true";
    }
    std::string operator()(const ChoiceOption& option) const {
        return std::string(option.choices[number % option.choices.size()].word);
    }
};

std::string nth_subject(const GameModel& game, int number) {
    Settings settings;
    for (const OptionSpec& spec : game.options.specs) {
        settings.push_back({std::string(spec.name), std::visit(NthValue{number}, spec.kind)});
    }
    return std::string(game.id) + ' ' + game.options.resolve_nearest(settings).text();
}

}  // namespace

std::vector<std::string> subjects_of(const GameModel& game) {
    return {std::string(game.id), nth_subject(game, 0), nth_subject(game, 1)};
}

std::vector<std::string> all_subjects() {
    std::vector<std::string> all;
    for (const Game& game : catalog()) {
        std::ranges::move(subjects_of(game.model), std::back_inserter(all));
    }
    return all;
}

std::string small_subject(const GameModel& game) {
    return nth_subject(game, 0);
}

const Record& start_of(std::string_view subject) {
    static std::map<std::string, Record, std::less<>> dealt;
    if (const auto found = dealt.find(subject); found != dealt.end()) return found->second;
    const auto [id, settings] = cut_at(subject, ' ');
    const GameModel& game = find_game(id).model;
    Record record = new_record(game, game.options.resolve(parse_settings(settings)), 1);
    record.players = Players(record.players.size());
    return dealt.emplace(subject, std::move(record)).first->second;
}

void play_at_random(History& history, int count, Seed seed) {
    Random random(seed);
    for (int taken = 0; taken < count && !history.now().over(); ++taken) {
        // A dealer may refuse a crowded board.
        if (!succeeds([&] { history.take(test::random_step(history, random)); })) return;
    }
}

Record short_game(std::string_view subject) {
    History history(start_of(subject));
    play_at_random(history, 6);
    history.go_to(history.depth() / 2);
    play_at_random(history, 5, 2);
    return history.record();
}

Clock racing_clock() {
    return [now = std::make_shared<Duration>()] { return *now += std::chrono::seconds(1); };
}

}  // namespace parlour::fuzz
