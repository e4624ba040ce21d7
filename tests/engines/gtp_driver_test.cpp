#include "engines/seated.h"
#include "store/game_files.h"
#include "table/play_out.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

constexpr const char* gnu_go = "gtp:gnugo --mode gtp --level 0";
constexpr const char* rhino = "gtp:gtp-rhino -l 1 -b 0";

/// Black holds the left of a small board, with a dead white stone on a1. White is to move.
Record before_the_count() {
    return edited("go", "size=5",
                  "x:b1 x:b2 x:b3 x:b4 x:b5 x:a3 x:c1 x:c2 x:c3 x:c4 x:c5 o:a1 to-move:2");
}

Step last_step_against(const char* game, const std::string& engine) {
    Record record = record_of(game);
    record.players = {Player::computer(1), parse_player(engine)};
    const Record end = play_out(
        record,
        {.clock = frozen_clock(), .make_engine = engines::engine_maker({std::chrono::minutes(1)})});
    return end.tree.step(end.current);
}

TEST(GtpDriver, TellsTheEngineOfAPass) {
    Seated game(record_of("go"), 1, scripted("gtp", {"= E5", "= c3"}));
    game.play("d4");
    EXPECT_THAT(game.sent(), ElementsAre("list_commands", "boardsize 9", "clear_board", "komi 6.5",
                                         "time_settings 0 1 1", "play black d4", "genmove white"));
    EXPECT_EQ(game.last_move(), "e5");
    game.play("pass");
    EXPECT_THAT(game.sent(), ElementsAre("play black pass", "genmove white"));
}

TEST(GtpDriver, GivesTheVeryHandicapStones) {
    Seated placed(edited("go", "size=19", "x:c17 x:k10 x:r3 to-move:2"), 1, gnu_go);
    EXPECT_THAT(placed.sent(), Contains("set_free_handicap c17 k10 r3"));
    EXPECT_EQ(placed.trouble, "");
    Seated fixed(record_of("go", "handicap=2"), 1, scripted("gtp", {"= e5"}));
    EXPECT_THAT(fixed.sent(), IsSupersetOf({"komi 0.5", "set_free_handicap g7 c3"}));
    Seated mixed(edited("go", "", "x:a1 o:b2"), 0, scripted("gtp", {"= e5"}));
    EXPECT_THAT(mixed.sent(), IsSupersetOf({"play black a1", "play white b2"}));
}

TEST(GtpDriver, BringsAnEngineToAnImportedGameThatBrokeTheRules) {
    const ScratchFolder folder;
    put_file(folder / "ko.sgf", "(;SZ[9];B[ci];W[ah];B[bh];W[bi];B[ai];W[bi];W[ee];W[ef])");
    Seated game(open_game(folder / "ko.sgf"), 0, gnu_go);
    EXPECT_EQ(game.trouble, "");
    EXPECT_THAT(game.sent(), IsSupersetOf({"play white e5", "play white e4", "genmove black"}));
}

TEST(GtpDriver, SetsTheBoardUpAgainAfterUndo) {
    Seated game(record_of("go"), 1, scripted("gtp", {"= e5", "= e5"}));
    game.play("d4");
    game.table.undo();
    std::ignore = game.sent();
    game.play("c3");
    EXPECT_THAT(game.sent(), AllOf(IsSupersetOf({"clear_board", "play black c3"}),
                                   Not(Contains("play black d4"))));
}

TEST(GtpDriver, PassesTheClockOn) {
    Record record = record_of("go");
    set_time_limit(record, parse_time_limit("10m+5x30s"));
    Seated game(record, 0, scripted("gtp", {"= e5"}));
    EXPECT_THAT(game.sent(), IsSupersetOf({"time_settings 600 30 1", "time_left black 600 0"}));
}

TEST(GtpDriver, AcceptsTheCountIfTheEngineSeesTheSameDeadStones) {
    Seated game(before_the_count(), 1, scripted("gtp", {"= pass", "= A1"}));
    game.play("pass");
    EXPECT_EQ(game.last_move(), "accept");
    game.play("accept");
    EXPECT_TRUE(game.table.over());
    EXPECT_EQ(game.sent().back(), "quit");
}

TEST(GtpDriver, ResumesOnADisagreementButNotForEver) {
    Seated game(before_the_count(), 1, scripted("gtp", {"= pass", "=", "= pass"}));
    game.play("pass");
    const auto moves = game.table.moves();
    EXPECT_EQ(english(moves[moves.size() - 2].text), "resume");
    game.play("pass");
    EXPECT_EQ(game.last_move(), "accept");
}

TEST(GtpDriver, NamesWhatWasWrongWithAnAnswer) {
    const auto trouble = [](const std::string& answer) {
        return Seated(played("go", "", "e5").record(), 1, scripted("gtp", {answer})).trouble;
    };
    EXPECT_EQ(trouble("? out of memory"), "it answered '? out of memory' to 'genmove white'");
    EXPECT_THAT(trouble("ERROR no licence"), HasSubstr("ERROR no licence"));
    EXPECT_EQ(trouble("= E5"), "its move 'e5' is illegal: e5 is already taken");
    EXPECT_THAT(trouble("= tick"), HasSubstr("is illegal"));
    EXPECT_EQ(trouble("thinking…\r\n= d4\r\n\r"), "");
}

TEST(GtpDriver, AResignationIsNoForfeit) {
    EXPECT_EQ(last_step_against("go", scripted("gtp", {"= Resign"})).kind, Step::Kind::resignation);
    const Step forfeit = last_step_against("go", scripted("gtp", {"= z99"}));
    EXPECT_EQ(forfeit.kind, Step::Kind::forfeit);
    EXPECT_THAT(forfeit.comment, HasSubstr("off the board"));
}

TEST(GtpDriver, PlaysWholeGamesWithRealEngines) {
    EXPECT_NE(last_step_against("go", gnu_go).kind, Step::Kind::forfeit);
    EXPECT_NE(last_step_against("reversi", rhino).kind, Step::Kind::forfeit);
}

TEST(GtpDriver, SendsNoPassInReversiAndAsksForNone) {
    const Record black_must_pass = played("reversi", "", "c4 c3 c2 b2 e6 c1 a1 a3").record();
    Seated white(black_must_pass, 1, rhino);
    EXPECT_EQ(white.trouble, "");
    EXPECT_THAT(white.sent(), AllOf(Contains("genmove white"), Not(Contains(HasSubstr("pass")))));
    Seated black(black_must_pass, 0, rhino);
    EXPECT_EQ(black.last_move(), "pass");
    EXPECT_THAT(black.sent(), Not(Contains("genmove black")));
}

TEST(GtpDriver, SetsUpReversiWhereTheEngineCan) {
    const Record record = edited("reversi", "", "x:d4 x:e5 o:a1 x:b1 x:h8 to-move:2");
    EXPECT_EQ(Seated(record, 1, rhino).last_move(), "c1");
    EXPECT_THAT(Seated(record, 1, scripted("gtp", {})).trouble, HasSubstr("set up by hand"));
}

}  // namespace
}  // namespace parlour::test
