#include "support/every_game.h"

#include <algorithm>

namespace parlour::test {
namespace {

struct RandomValue {
    Random& random;

    std::string operator()(const NumberOption& option) const {
        // Mostly small, to keep games short, but the two limits come up often.
        if (random.percent(20)) return option.text(option.min);
        if (random.percent(10)) return option.text(option.max);
        return option.text(random.between(option.min, std::max(option.min, option.usual) + 3));
    }
    std::string operator()(const FlagOption& /*option*/) const {
        return random.percent(50) ? "true" : "false";
    }
    std::string operator()(const ChoiceOption& option) const {
        return std::string(random.pick(option.choices).word);
    }
};

Options random_options(const OptionSchema& schema, Random& random) {
    Settings settings;
    for (const OptionSpec& spec : schema.specs) {
        settings.push_back({std::string(spec.name), std::visit(RandomValue{random}, spec.kind)});
    }
    return schema.resolve_nearest(settings);
}

}  // namespace

std::vector<Record> EveryGame::sample_starts(int random_count) {
    const OptionSchema& schema = model().options;
    std::vector<Record> starts{new_record(model(), schema.resolve(), 1)};
    for (const Preset& preset : schema.presets) {
        starts.push_back(new_record(model(), schema.resolve({}, preset.name), starts.size() + 1));
    }
    Random random(7);
    for (int made = 0, tries = 0; made < random_count; ++tries) {
        if (tries > 10 * random_count) throw std::runtime_error("the dealer refuses nearly all");
        // A dealer may refuse a crowded board.
        const std::string refusal = error_of([&] {
            const Options options = random_options(schema, random);
            starts.push_back(new_record(model(), options, random.next()));
        });
        if (refusal.empty()) ++made;
    }
    return starts;
}

std::vector<std::string> game_ids() {
    std::vector<std::string> ids;
    for (const Game& game : catalog()) ids.emplace_back(game.model.id);
    return ids;
}

std::vector<std::string> example_ids() {
    std::vector<std::string> ids;
    for (const Game& game : examples()) ids.emplace_back(game.model.id);
    return ids;
}

std::string name_by_game(const testing::TestParamInfo<std::string>& info) {
    std::string name = info.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

Step random_step(const History& history, Random& random) {
    const Seat seat = random.pick(history.now().to_move().list());
    if (history.record().game->pace == Pace::real_time && random.percent(85)) {
        return {.seat = history.now().to_move().first(), .text = std::string(tick_action)};
    }
    return {.seat = seat, .text = history.now().state().random_action(seat, random)};
}

void play_randomly(History& history, int count, Random& random) {
    for (int taken = 0; taken < count && !history.now().over(); ++taken) {
        const Step step = random_step(history, random);
        const std::string refusal = error_of([&] { history.take(step); });
        if (refusal.empty()) continue;
        // Only a deal may refuse a legal action, and then before anything has been decided.
        EXPECT_FALSE(history.now().state().clock_runs()) << step.text << ": " << refusal;
        return;
    }
}

}  // namespace parlour::test
