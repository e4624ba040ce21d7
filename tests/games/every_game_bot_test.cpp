#include "support/every_game.h"
#include "table/play_out.h"

namespace parlour::test {
namespace {

class AnyBot : public EveryGame {
protected:
    /// Running games from all stages.
    static std::vector<History> sample_positions() {
        Random random(1);
        std::vector<History> positions;
        for (const Record& start : sample_starts(4)) {
            for (const int steps : {0, 3, 25}) {
                History history(start);
                play_randomly(history, steps, random);
                const bool dealt = steps == 0 || history.now().state().clock_runs();
                if (!history.now().over() && dealt) positions.push_back(history);
            }
        }
        return positions;
    }

    static void expect_listed(const History& history, const std::string& action) {
        const auto legal = history.now().state().legal_actions(history.now().to_move().first());
        if (legal) {
            EXPECT_THAT(*legal, testing::Contains(action));
        } else {
            EXPECT_EQ(refusal_of(history, action), "");
        }
    }
};

TEST_P(AnyBot, EveryLevelChoosesALegalActionAndTheSameOneAgain) {
    int level = 0;
    for (const History& history : sample_positions()) {
        level = level % highest_level + 1;
        const std::string action = best_of(history, level);
        expect_listed(history, action);
        EXPECT_EQ(best_of(history, level), action);
    }
}

TEST_P(AnyBot, ToldToStopItAnswersAfterHardlyAnyWork) {
    std::stop_source stop;
    stop.request_stop();
    for (const History& history : sample_positions()) {
        // The clock never moves, so a bot that ignored the stop would search to its end.
        Thinking thinking(highest_level, 1, {}, frozen_clock(), stop.get_token());
        const Bot bot = model().bot;
        expect_listed(history,
                      bot(history.now().observe(history.now().to_move().first()), thinking));
        EXPECT_LT(thinking.nodes(), 20'000U);
    }
}

TEST_P(AnyBot, OnThreeThreadsItChoosesALegalAction) {
    const Budget budget{.time = Duration(100), .threads = 3, .run_at_once = run_at_once};
    Random random(2);
    for (const int steps : {2, 9, 20}) {
        History history(sample_starts(0).front());
        play_randomly(history, steps, random);
        if (history.now().over()) continue;
        Thinking thinking(highest_level, 1, budget, creeping_clock());
        const Bot bot = model().bot;
        expect_listed(history,
                      bot(history.now().observe(history.now().to_move().first()), thinking));
    }
}

TEST_P(AnyBot, ComputersPlayAWholeGame) {
    Record record = sample_starts(0).front();
    for (Player& player : record.players) player = Player::computer(2);
    const History end(
        play_out(record, {.clock = creeping_clock(), .budget = {.time = Duration(50)}}));
    EXPECT_TRUE(end.now().over());
}

FOR_EVERY_GAME(AnyBot);
FOR_EVERY_EXAMPLE(AnyBot);

}  // namespace
}  // namespace parlour::test
