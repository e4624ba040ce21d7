#include "coach/hint.h"

#include "games/minesweeper/laid.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Hint hint_for(const History& history, Duration time = Duration(12)) {
    Thinking thinking(highest_level, 1, {.time = time}, creeping_clock());
    const Standing& now = history.now();
    return coach::give_hint(*history.record().game, now, now.to_move().first(), thinking);
}

void expect_same_hints(const History& one, const History& other) {
    const Hint hint = hint_for(one);
    const Hint twin = hint_for(other);
    EXPECT_EQ(hint.action, twin.action);
    EXPECT_EQ(hint.reason, twin.reason);
    EXPECT_EQ(hint.line, twin.line);
}

TEST(Hints, AreForGamesWithTurns) {
    EXPECT_TRUE(coach::gives_hints(find_game("robot-pigs").model));
    EXPECT_FALSE(coach::gives_hints(find_game("snake").model));
}

TEST(Hints, SayTheReasonOrElseTheLine) {
    const auto text = [](const Hint& hint) { return english(coach::hint_text(hint)); };
    EXPECT_EQ(text({"d4", say("d4 wins"), {"d4", "e5"}}), "d4 wins");
    EXPECT_EQ(text({"d4", {}, {"d4", "e5", "f6"}}),
              "try d4; the computer expects e5, f6 to follow");
    EXPECT_EQ(text({"d4", {}, {"d4"}}), "try d4");
    EXPECT_EQ(text({"d4"}), "try d4");
}

TEST(Hints, TheLineRunsToTheEndOfAForcedWin) {
    const History history = played("gomoku", "", "h8 a1 i8 a3 j8 a5");
    const Hint hint = hint_for(history, Duration(200));
    ASSERT_EQ(hint.line.size(), 3U);
    EXPECT_EQ(winners_of(played("gomoku", "", "h8 a1 i8 a3 j8 a5 " + join(hint.line, " "))),
              SeatSet{0});
}

TEST(Hints, MoveReasonAndLineShareTheTime) {
    const History history = played("go", "", "e5 c3");
    Thinking thinking(highest_level, 1, {.time = Duration(300)}, creeping_clock());
    EXPECT_EQ(coach::give_hint(*history.record().game, history.now(), 0, thinking).line.size(), 4U);
    EXPECT_LT(thinking.elapsed().count(), 330);
}

TEST(Hints, StopWhenToldTo) {
    const History history = played("go", "", "e5 c3");
    std::stop_source stop;
    Thinking thinking(highest_level, 1, {}, frozen_clock(), stop.get_token());
    thinking.watch([&stop](const Thinking& watched) {
        if (watched.nodes() > 5000) stop.request_stop();
    });
    const Hint hint = coach::give_hint(*history.record().game, history.now(), 0, thinking);
    EXPECT_THAT(hint.line, ElementsAre(hint.action));
    EXPECT_LT(thinking.nodes(), 10'000U);
}

TEST(Hints, DoNotKnowWhereTheMinesAre) {
    const History one = laid({5, 5}, "d3 e3 d4 d5 e5", "a1");
    const History other = laid({5, 5}, "d3 e3 d4 d5 e4", "a1");
    ASSERT_EQ(one.now().observe(0), other.now().observe(0));
    expect_same_hints(one, other);
}

class EveryHint : public EveryGame {
protected:
    /// The same board with other chance to come, and other sealed moves. Empty if that shows.
    static std::optional<History> twin_of(const History& history, Seed seed) {
        Record record = restarted(history.record());
        record.start.seed = seed;
        History twin(std::move(record));
        Random random(seed);
        const int revealed = history.depth() - history.now().state().sealed_count();
        for (int index = 0; index < history.depth(); ++index) {
            Step step = history.step(index);
            if (index >= revealed) step.text = twin.now().state().random_action(step.seat, random);
            if (!refusal_of(twin, step.text).empty()) return std::nullopt;
            twin.take(step);
        }
        const Seat seat = history.now().to_move().first();
        if (twin.now().observe(seat) != history.now().observe(seat)) return std::nullopt;
        return twin;
    }

    static void expect_playable(const History& history, const Hint& hint) {
        EXPECT_EQ(refusal_of(history, hint.action), "") << hint.action;
        if (history.now().state().keeps_secrets()) {
            EXPECT_THAT(hint.line, IsEmpty());
            return;
        }
        ASSERT_FALSE(hint.line.empty());
        EXPECT_EQ(hint.line.front(), hint.action);
        History later = history;
        EXPECT_EQ(error_of([&] { play_moves(later, join(hint.line, " ")); }), "");
    }
};

TEST_P(EveryHint, IsLegalAndItsLineCanBePlayed) {
    Random random(1);
    for (const Record& start : sample_starts(2)) {
        History history(start);
        for (const int steps : {1, 6, 25}) {
            play_randomly(history, steps, random);
            if (!history.now().over()) expect_playable(history, hint_for(history));
        }
    }
}

TEST_P(EveryHint, IsTheSameWhateverIsHidden) {
    Random random(2);
    int compared = 0;
    for (const Record& start : sample_starts(1)) {
        History history(start);
        for (int depth = 0; depth < 2 && !history.now().over(); ++depth) {
            std::optional<History> twin;
            for (Seed seed = 100; seed < 140 && !twin; ++seed) twin = twin_of(history, seed);
            if (twin) expect_same_hints(history, *twin);
            compared += twin ? 1 : 0;
            play_randomly(history, 1, random);
        }
    }
    EXPECT_GE(compared, 2);
}

std::vector<std::string> games_with_hints() {
    std::vector<std::string> ids = game_ids();
    std::erase_if(ids,
                  [](const std::string& id) { return !coach::gives_hints(find_game(id).model); });
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryHint, testing::ValuesIn(games_with_hints()), name_by_game);

}  // namespace
}  // namespace parlour::test
