#include "api/api.h"

#include <future>

#include <gmock/gmock.h>

namespace parlour::api {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;
using testing::SizeIs;

auto refused(const char* cause) {
    return testing::ThrowsMessage<std::runtime_error>(HasSubstr(cause));
}

TEST(Library, ListsTheGamesWithOptionsThatStartThem) {
    ASSERT_THAT(games(), SizeIs(23));
    for (const GameInfo& info : games()) {
        EXPECT_EQ(Game(info.id, {.options = info.options, .seed = 1}).observe().board,
                  Game(info.id, {.seed = 1}).observe().board);
        for (const std::string& preset : info.presets) {
            EXPECT_FALSE(Game(info.id, {.preset = preset, .seed = 1}).over());
        }
    }
}

TEST(Library, PlaysAGameToItsEnd) {
    Game game("Four-In-A-Row");
    EXPECT_THAT(game.observe(1).legal, Optional(SizeIs(7)));
    EXPECT_THAT(game.observe(2).legal, Optional(IsEmpty()));
    for (const char* column : {"1", "2", "1", "2", "1", "2"}) game.act(game.to_move()[0], column);
    EXPECT_EQ(game.ask_bot(1, 3), "1");
    game.act(1, "1");

    EXPECT_TRUE(game.over());
    EXPECT_THAT(game.observe().to_move, IsEmpty());
    EXPECT_THAT(game.observe().winners, ElementsAre(1));
    EXPECT_EQ(game.observe().board.back(), "xo.....");
    EXPECT_THAT([&] { game.act(2, "2"); }, refused("over"));
    EXPECT_THAT([&] { return game.ask_bot(2, 1); }, refused("over"));
}

TEST(Library, TheBotOfEveryGameGivesActionsThatItAccepts) {
    for (const GameInfo& info : games()) {
        Game game(info.id, {.seed = 3});
        for (int step = 0; step < 6 && !game.over(); ++step) {
            const int seat = game.to_move().back();
            EXPECT_THAT(game.observe(seat).scores, SizeIs(game.seats())) << info.id;
            EXPECT_NO_THROW(game.act(seat, game.ask_bot(seat, 1))) << info.id;
        }
    }
}

TEST(Library, ACopyPlaysOnByItself) {
    const Game start("reversi");
    Game copy = start;
    copy.act(1, "d3");
    EXPECT_THAT(copy.observe().scores, ElementsAre(4, 1));
    EXPECT_THAT(start.observe().scores, ElementsAre(2, 2));
    copy = start;
    EXPECT_THAT(copy.to_move(), ElementsAre(1));
}

TEST(Library, ASealedActionStaysSecret) {
    Game one("robot-pigs", {.seed = 1});
    Game other = one;
    EXPECT_THAT(one.to_move(), ElementsAre(1, 2));
    EXPECT_EQ(one.observe(1).legal, std::nullopt);
    one.act(1, "forward,forward,left,fire,punch");
    other.act(1, "back,back,back,back,back");
    EXPECT_THAT(one.observe(2).sight, testing::StartsWith("{"));
    EXPECT_EQ(one.observe(2).sight, other.observe(2).sight);
    EXPECT_EQ(one.ask_bot(2, 2), other.ask_bot(2, 2));
}

TEST(Library, BadInputNamesItsCauseAndChangesNothing) {
    EXPECT_THAT([] { return Game("chess"); }, refused("there is no game"));
    EXPECT_THAT([] { return Game("go", {.preset = "vast"}); }, refused("vast"));
    EXPECT_THAT([] { return Game("go", {.options = {{"size", "99"}}}); }, refused("size"));

    Game game("reversi");
    EXPECT_THAT([&] { game.act(1, "a1"); }, refused("a1"));
    EXPECT_THAT([&] { game.act(2, "d3"); }, refused("not seat 2's turn"));
    EXPECT_THAT([&] { game.act(0, "d3"); }, refused("no seat 0"));
    EXPECT_THAT([&] { return game.observe(3); }, refused("no seat 3"));
    EXPECT_THAT([&] { return game.ask_bot(2, 1); }, refused("not seat 2's turn"));
    EXPECT_THAT([&] { return game.ask_bot(1, 7); }, refused("level"));
    EXPECT_THAT([&] { return game.ask_bot(1, 1, std::chrono::seconds(0)); }, refused("time"));
    EXPECT_EQ(game.observe().board, Game("reversi").observe().board);
}

TEST(Library, ThreadsMayAskOneGameAtOnce) {
    for (const GameInfo& info : games()) {
        const Game game(info.id, {.seed = 5});
        const auto ask = [&] { return game.ask_bot(game.to_move()[0], 3, std::chrono::hours(1)); };
        auto other = std::async(std::launch::async, ask);
        const std::string own = ask();
        EXPECT_EQ(own, other.get()) << info.id;
    }
}

}  // namespace
}  // namespace parlour::api
