#include "support/every_game.h"

#include <algorithm>

namespace parlour::test {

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
