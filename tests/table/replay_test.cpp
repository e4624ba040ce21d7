#include "table/replay.h"

#include "support/every_game.h"
#include "table/move_text.h"
#include "table/second_try.h"
#include "table/state_of.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> line_of(const Replay& replay) {
    std::vector<std::string> moves;
    for (int position = 1; position <= replay.length(); ++position) {
        moves.push_back(english(replay.move_at(position).text));
    }
    return moves;
}

/// The one that is followed has a star.
std::vector<std::string> branches_of(const Replay& replay, int position) {
    std::vector<std::string> names;
    for (const Replay::Branch& branch : replay.branches_at(position)) {
        names.push_back(english(branch.move.text) + (branch.followed ? "*" : ""));
    }
    return names;
}

/// a1 b1 c1 d1, after a1 b2 c2 was taken back.
Record forked() {
    History history = played("gomoku", "", "a1 b2 c2");
    history.go_to(1);
    play_moves(history, "b1 c1 d1");
    return history.record();
}

class AnyReplay : public EveryGame {};

TEST_P(AnyReplay, ShowsWhatWasSeenInWhateverOrderItIsSought) {
    Random random(1);
    const bool real_time = model().pace == Pace::real_time;
    History history(record_of(GetParam()));
    std::vector<Observation> seen{history.now().observe(spectator)};
    for (int steps = 0; steps < (real_time ? 400 : 50) && !history.now().over(); ++steps) {
        history.take(random_step(history, random));
        const Standing& now = history.now();
        seen.resize(1 + (real_time ? now.tick_count() : now.action_count()));
        seen.back() = now.observe(spectator);
    }
    Replay replay(history.record());
    ASSERT_EQ(replay.length() + 1, std::ssize(seen));
    EXPECT_EQ(replay.position(), replay.length());
    for (int seeks = 0; seeks < 40; ++seeks) {
        const int position = random.below(replay.length() + 1);
        replay.seek(position);
        ASSERT_TRUE(replay.observe() == seen[position]) << position;
        const History there(replay.record_at(position));
        ASSERT_TRUE(there.now().observe(spectator) == seen[position]) << position;
    }

    const Record again = second_try(replay, replay.length());
    EXPECT_NO_THROW(check_every_line(again));
    EXPECT_THAT(History(again).now().to_move().list(),
                testing::Contains(people(again.players).first()));
}

FOR_EVERY_GAME(AnyReplay);

/// Rules that do nothing but count their work.
struct Counter {
    using Action = int;
    static inline int plays = 0;

    explicit Counter(const Start& /*start*/) {}
    [[nodiscard]] static SeatSet to_move() { return {0}; }
    [[nodiscard]] static std::optional<Outcome> outcome() { return {}; }
    [[nodiscard]] static int parse(std::string_view /*text*/) { return 0; }
    [[nodiscard]] static std::string notation(int /*action*/) { return std::string(tick_action); }
    [[nodiscard]] static Refusal check(Seat /*seat*/, int /*action*/) { return allowed; }
    [[nodiscard]] static std::vector<int> legal_actions(Seat /*seat*/) { return {0}; }
    [[nodiscard]] static TextBoard text_board() { return {}; }
    static void play(Seat /*seat*/, int /*action*/) { ++plays; }
    bool operator==(const Counter&) const = default;
};

TEST(Replays, SeekingInTenMinutesOfTicksReplaysThreeSecondsAtMost) {
    const GameModel game{
        .pace = Pace::real_time, .seat_count = always_seats<1>, .start = start_with<Counter>};
    Record record = new_record(game, {}, 1);
    record.tip = record.current = record.tree.add(
        MoveTree::root, {.text = std::string(tick_action), .repeat = 600 * ticks_per_second});
    Replay replay(record);
    for (const int position : {35'999, 1, 20'000, 19'999, 36'000}) {
        Counter::plays = 0;
        replay.seek(position);
        EXPECT_EQ(replay.now().tick_count(), position);
        EXPECT_LE(Counter::plays, 3 * ticks_per_second);
    }
}

TEST(Replays, AVariationIsFollowedAndLeft) {
    Replay replay(forked());
    EXPECT_THAT(branches_of(replay, 0), IsEmpty());
    EXPECT_THAT(branches_of(replay, 1), ElementsAre("b2", "b1*"));

    replay.follow(replay.branches_at(1).front().node);
    EXPECT_THAT(line_of(replay), ElementsAre("a1", "b2", "c2"));
    EXPECT_TRUE(replay.in_variation());
    EXPECT_EQ(replay.position(), 1);
    EXPECT_EQ(replay.shared_length(), 1);
    replay.seek(3);
    EXPECT_TRUE(replay.observe() == played("gomoku", "", "a1 b2 c2").now().observe(spectator));

    replay.leave_variation();
    EXPECT_EQ(replay.position(), 1);
    replay.seek(99);
    EXPECT_TRUE(replay.observe() == History(forked()).now().observe(spectator));
}

TEST(Replays, AVariationIsFoundBehindRemarks) {
    Record record = played("gomoku", "", "a1 b1").record();
    const NodeId remark = record.tree.add(1, {.kind = Step::Kind::edit, .comment = "Or this"});
    record.tree.add(remark, {.seat = 1, .text = "b2"});
    const NodeId note = record.tree.add(1, {.kind = Step::Kind::edit, .comment = "Only a note"});
    Replay replay(record);
    EXPECT_THAT(branches_of(replay, 1), ElementsAre("b1*", "b2", ""));
    replay.follow(remark);
    EXPECT_EQ(replay.comment(), "Or this");
    replay.follow(note);
    EXPECT_EQ(replay.comment(), "Only a note");
    EXPECT_THAT(branches_of(replay, 1), ElementsAre("b1", "b2", "*"));
}

TEST(Replays, ATriedMoveBecomesAVariationOnlyIfItIsNew) {
    Replay replay(forked());
    const int size = replay.record().tree.size();
    replay.seek(1);
    replay.try_move("B1");
    EXPECT_FALSE(replay.in_variation());
    EXPECT_THAT(error_of([&] { replay.try_move("a1"); }), HasSubstr("a1"));
    EXPECT_EQ(replay.record().tree.size(), size);

    replay.try_move("e5");
    EXPECT_THAT(line_of(replay), ElementsAre("a1", "b1", "e5"));
    EXPECT_EQ(replay.position(), 3);
    EXPECT_EQ(replay.record().tree.size(), size + 1);
    EXPECT_EQ(replay.record().current, forked().current);
}

TEST(Replays, AForcedPassFollowsATriedMove) {
    Random random(1);
    Replay replay(record_of("reversi", "size=4"));
    for (int moves = 0; moves < 2000; ++moves) {
        if (replay.now().over()) replay.seek(0);
        const int from = replay.position();
        replay.try_move(replay.now().state().random_action(replay.now().to_move().first(), random));
        if (replay.position() == from + 1) continue;
        EXPECT_EQ(english(replay.move_at(from + 2).text), "pass");
        return;
    }
    FAIL() << "nobody had to pass";
}

TEST(Replays, AnUnfinishedGameKeepsItsSecrets) {
    History mines = played("minesweeper", "", "e5");
    Random random(1);
    play_randomly(mines, 1000, random);
    ASSERT_TRUE(mines.now().over());
    mines.go_to(1);
    Replay field(mines.record());
    EXPECT_THAT(line_of(field), ElementsAre("e5"));
    EXPECT_THAT(branches_of(field, 1), IsEmpty());
    EXPECT_NE(error_of([&] { field.try_move("a1"); }), "");

    History duel(record_of("assembly-line"));
    play_randomly(duel, 3, random);
    const auto moves = line_of(Replay(duel.record()));
    EXPECT_THAT(moves, ElementsAre(duel.step(0).text, duel.step(1).text, "sealed"));
    EXPECT_EQ(History(second_try(Replay(duel.record()), 3)).depth(), 2);
}

TEST(SecondTry, GivesThePersonTheMoveAndKeepsTheOriginal) {
    Record record = played("gomoku", "", "a1 b1 a2 b2 a3 b3 a4 b4 a5").record();
    set_time_limit(record, parse_time_limit("5m"));
    const Replay replay(record);

    const Record as_second = second_try(replay, 7);
    EXPECT_EQ(History(as_second).depth(), 7);
    EXPECT_EQ(as_second.players, (Players{record.players[1], record.players[0]}));
    EXPECT_EQ(as_second.tree, record.tree);
    EXPECT_TRUE(as_second.helped && !as_second.fresh && !as_second.time_limit);

    const Record from_the_end = second_try(replay, 9);
    EXPECT_EQ(History(from_the_end).depth(), 8);
    EXPECT_EQ(from_the_end.players, record.players);
}

TEST(SecondTry, TakesTheSeatOfAComputerOrOfSomebodyFarAway) {
    Record record = played("gomoku", "", "a1 b1").record();
    record.players = {Player::computer(3), {.kind = Player::Kind::remote}};
    const Players players = second_try(Replay(record), 2).players;
    EXPECT_TRUE(players[0].is_person());
    EXPECT_EQ(players[1].kind, Player::Kind::computer);
}

}  // namespace
}  // namespace parlour::test
