#include <set>

#include "core/text.h"
#include "formats/save_file.h"
#include "support/every_game.h"
#include "support/soundness.h"
#include "table/table.h"

namespace parlour::test {
namespace {

class AnyRules : public EveryGame {};

void expect_consistent(const History& history) {
    const Observation seen = history.now().observe(spectator);
    EXPECT_EQ(fault_in(seen, history.record().start.seat_count), "");
    EXPECT_EQ(fault_in(seen.sight->text_board()), "");
}

TEST_P(AnyRules, RandomPlayStaysConsistentAndEnds) {
    Random random(1);
    int ended = 0;
    const auto starts = sample_starts(12);
    for (const Record& start : starts) {
        SCOPED_TRACE(start.start.options.text());
        History history(start);
        for (int steps = 0; steps < model().length_cap && !history.now().over(); steps += 10) {
            const int before = history.now().action_count();
            play_randomly(history, 10, random);
            expect_consistent(history);
            if (history.now().action_count() == before) break;
        }
        if (!history.now().over()) continue;
        ++ended;
        EXPECT_EQ(refusal_of(history, history.step(0).text), "the game is over");
    }
    EXPECT_GT(ended, std::ssize(starts) / 2);
}

TEST_P(AnyRules, AnActionIsAcceptedExactlyWhenItIsListed) {
    Random random(2);
    for (const Record& start : sample_starts(3)) {
        History history(start);
        std::set<std::string> candidates;  // Whatever has been legal at some time.
        for (int round = 0; round < 12 && !history.now().over(); ++round) {
            const Seat seat = history.now().to_move().first();
            const auto legal = history.now().state().legal_actions(seat);
            const std::string sample = history.now().state().random_action(seat, random);
            if (history.now().state().clock_runs()) {
                EXPECT_EQ(refusal_of(history, upper_case(sample)), "") << sample;
            }
            if (legal && history.now().state().clock_runs()) {
                const std::set<std::string> listed(legal->begin(), legal->end());
                EXPECT_EQ(listed.size(), legal->size());
                for (int draw = 0; draw < 20; ++draw) candidates.insert(random.pick(*legal));
                for (const std::string& action : candidates) {
                    EXPECT_EQ(refusal_of(history, action).empty(), listed.contains(action))
                        << action;
                }
            }
            play_randomly(history, 1 + round, random);
        }
    }
}

TEST_P(AnyRules, NonsenseIsRefusedAndChangesNothing) {
    History history(sample_starts(0).front());
    const Standing before = history.now();
    const std::vector<std::string> nonsense{
        "",     "?",   "zz99",         "a0",        "a-1", "-",    ":",     "a1-", "x", "flag:",
        ",,,,", "{0}", "a99999999999", "a1-zzzzz9", "0",   "\xff", "a1 a2", "-1",  "99"};
    for (const std::string& text : nonsense) {
        EXPECT_NE(error_of([&] { history.take({.seat = before.to_move().first(), .text = text}); }),
                  "")
            << text;
        EXPECT_TRUE(history.now().state().equals(before.state())) << text;
    }
    EXPECT_EQ(history.length(), 0);
}

TEST_P(AnyRules, TheSameSeedAndActionsGiveTheSameGame) {
    for (const Record& start : sample_starts(4)) {
        History one(start);
        History other(new_record(model(), start.start.options, start.start.seed));
        Random dice(3);
        Random same_dice(3);
        play_randomly(one, 300, dice);
        play_randomly(other, 300, same_dice);
        EXPECT_TRUE(one.now().state().equals(other.now().state()));
        EXPECT_EQ(write_save(one.record()), write_save(other.record()));
    }
}

TEST_P(AnyRules, ASaveAtAnyMomentRestoresTheGameAndItsFuture) {
    Random random(4);
    for (const Record& start : sample_starts(4)) {
        History original(start);
        for (int round = 0; round < 10 && !original.now().over(); ++round) {
            const std::string text = write_save(original.record());
            History loaded(read_save(text));
            EXPECT_EQ(write_save(loaded.record()), text);

            Random same_dice = random;
            play_randomly(original, 1 + round * round, random);
            play_randomly(loaded, 1 + round * round, same_dice);
            ASSERT_TRUE(loaded.now().state().equals(original.now().state())) << text;
        }
    }
}

TEST_P(AnyRules, GoingBackAndForwardRestoresEachPosition) {
    Random random(5);
    for (const Record& start : sample_starts(2)) {
        History history(start);
        std::vector<Standing> standings{history.now()};
        for (int steps = 0; steps < 40; ++steps) {
            play_randomly(history, 1, random);
            standings.resize(history.depth(), history.now());  // A run of ticks is one step.
            standings.push_back(history.now());
        }
        for (int jumps = 0; jumps < 15; ++jumps) {
            const int depth = random.below(history.length() + 1);
            history.go_to(depth);
            EXPECT_TRUE(history.now().state().equals(standings[depth].state())) << depth;
        }
    }
}

/// The same start with another seed: if one can be found, a seed whose board looks the same.
History lookalike_of(Record start) {
    const auto rows = rows_of(History(start));
    for (int tries = 0;; ++tries) {
        ++start.start.seed;
        History other(start);
        if (tries == 500 || rows_of(other) == rows) return other;
    }
}

/// Two games with different seeds may differ only in what their text boards show. A seed, a
/// generator or an unseen mine inside an observation would tell them apart sooner.
TEST_P(AnyRules, AnObservationHoldsNoMoreThanTheBoardShows) {
    Random random(6);
    int compared = 0;
    for (const Record& start : sample_starts(30)) {
        History one(start);
        History other = lookalike_of(start);
        for (int steps = 0; steps < 30; ++steps) {
            const Observation first = one.now().observe(0);
            const Observation second = other.now().observe(0);
            if (first.sight->text_board() != second.sight->text_board() || one.now().over()) break;
            ASSERT_TRUE(first == second) << start.start.options.text() << ", step " << steps;
            ++compared;
            const Step step = random_step(one, random);
            const auto take_both = [&] {
                one.take(step);
                other.take(step);
            };
            if (!error_of(take_both).empty()) break;
        }
    }
    EXPECT_GT(compared, 30);
}

TEST_P(AnyRules, OnlySecretTurnsSealActionsAndNobodySeesThem) {
    Random random(7);
    const Record start = sample_starts(0).front();
    History one(start);
    const Seat seat = one.now().to_move().first();
    one.take({.seat = seat, .text = one.now().state().random_action(seat, random)});
    ASSERT_EQ(one.now().state().sealed_count(), model().pace == Pace::secret_turns ? 1 : 0);
    if (model().pace != Pace::secret_turns) return;

    for (int tries = 0; tries < 20; ++tries) {
        History other(start);
        other.take({.seat = seat, .text = other.now().state().random_action(seat, random)});
        EXPECT_TRUE(one.now().observe(spectator) == other.now().observe(spectator));
        EXPECT_TRUE(one.now().observe(opponent(seat)) == other.now().observe(opponent(seat)));
    }
    QueueWorker worker;
    EXPECT_EQ(Table(one.record(), {frozen_clock(), &worker}).moves().at(0).text, say("sealed"));
}

TEST_P(AnyRules, ADamagedDealIsRefusedOrPlaysOnSafely) {
    Random random(8);
    History history(sample_starts(0).front());
    play_randomly(history, 20, random);
    for (int tries = 0; tries < 200; ++tries) {
        Record record = history.record();
        const NodeId node = random.below(record.tree.size());
        std::string& deal =
            node == MoveTree::root ? record.start.deal : record.tree.step(node).deal;
        if (deal.empty()) continue;
        const int at = random.below(static_cast<int>(deal.size()));
        deal.replace(at, random.below(3), random.below(3), random.pick(deal + "9-z"));
        std::optional<History> damaged;
        if (!error_of([&] { damaged.emplace(record); }).empty()) continue;
        play_randomly(*damaged, 50, random);
        expect_consistent(*damaged);
    }
}

FOR_EVERY_GAME(AnyRules);
FOR_EVERY_EXAMPLE(AnyRules);

TEST_P(AnyRules, RandomActionsReachEveryLegalOne) {
    History history(record_of(GetParam()));
    Random random(1);
    for (int stage = 0; stage < 4 && model().pace == Pace::turns && !history.now().over();
         ++stage) {
        const State& state = history.now().state();
        const Seat seat = state.to_move().first();
        const auto legal = state.legal_actions(seat);
        if (!legal) return;
        std::set<std::string> drawn;
        for (std::size_t draw = 0; draw < 60 * legal->size(); ++draw)
            drawn.insert(state.random_action(seat, random));
        EXPECT_EQ(drawn, std::set(legal->begin(), legal->end()));
        play_randomly(history, 15, random);
    }
}

TEST_P(AnyRules, ARandomGameIsAsLongAsOnePlayedByNotation) {
    constexpr int most = 50;
    Standing standing(record_of(GetParam()));
    Random random(1);
    Random same = random;
    const int length = standing.state().random_game(same, most);
    while (!standing.over() && standing.action_count() < most) {
        const Seat seat = standing.to_move().first();
        standing.take({.seat = seat, .text = standing.state().random_action(seat, random)});
    }
    EXPECT_EQ(length, standing.action_count());
    EXPECT_EQ(same, random);
}

}  // namespace
}  // namespace parlour::test
