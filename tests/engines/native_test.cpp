#include <nlohmann/json.hpp>

#include "engines/seated.h"
#include "store/system.h"
#include "support/every_game.h"
#include "table/play_out.h"

namespace parlour::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* ready = R"({"protocol": 1})";

class AnyGameByProtocol : public EveryGame {
protected:
    /// With that player in every seat; a long game is cut short.
    static void expect_fair_play(const std::string& player) {
        GameModel brief = model();
        brief.length_cap = brief.pace == Pace::real_time ? 400 : 40;
        Record record = record_of(GetParam());
        record.game = &brief;
        record.players.assign(record.players.size(), parse_player(player));
        const Record end =
            play_out(record, {.clock = steady_clock(),
                              .make_engine = engines::engine_maker({std::chrono::minutes(1)})});
        for (const NodeId node : end.tree.path_to(end.current)) {
            EXPECT_NE(end.tree.step(node).kind, Step::Kind::forfeit) << end.tree.step(node).comment;
        }
        EXPECT_GT(History(end).now().action_count(), 0);
    }
};
FOR_EVERY_GAME(AnyGameByProtocol);

TEST_P(AnyGameByProtocol, TheExampleBotPlaysIt) {
    expect_fair_play(example_bot());
}

TEST_P(AnyGameByProtocol, ParlourPlaysItFromTheMessagesAlone) {
    expect_fair_play("parlour:" + shell_word(PARLOUR_CLI) +
                     " engine --protocol parlour --level 2 " + GetParam());
}

TEST(NativeDriver, SendsTheGameThePositionAndTheResult) {
    Seated game(played("four-in-a-row", "", "1 2 1 2 1").record(), 1,
                scripted("parlour", {ready, R"({"action": "7"})"}));
    game.play("1");
    const auto sent = game.sent();
    ASSERT_EQ(sent.size(), 3);
    EXPECT_EQ(json::parse(sent[0]),
              json::parse(R"({"type": "start", "protocol": 1, "game": "four-in-a-row", "rules": 1,
        "options": {"width": "7", "height": "6", "vertical": "true"}, "seats": 2, "seat": 2})"));
    const json turn = json::parse(sent[1]);
    EXPECT_EQ(turn["board"][5], "xo.....");
    EXPECT_EQ(turn["legal"].size(), 7);
    EXPECT_EQ(turn["steps"].size(), 5);
    EXPECT_EQ(turn["time_ms"], 20);
    const json end = json::parse(sent[2]);
    EXPECT_EQ(end["type"], "end");
    EXPECT_EQ(end["winners"], json({1}));
    EXPECT_EQ(end["steps"],
              json::parse(R"([{"seat": 2, "action": "7"}, {"seat": 1, "action": "1"}])"));
}

TEST(NativeDriver, WhatIsSentDoesNotDependOnSecrets) {
    const auto sent = [](const History& history, Seat seat) {
        return Seated(history.record(), seat,
                      scripted("parlour", {ready, R"({"action": "resign"})"}))
            .sent();
    };
    EXPECT_EQ(sent(played("minesweeper", "", "", 1), 0), sent(played("minesweeper", "", "", 2), 0));
    EXPECT_EQ(sent(played("assembly-line", "", "1"), 1).at(1),
              sent(played("assembly-line", "", "3"), 1).at(1));
    EXPECT_THAT(sent(played("minesweeper", "", "e5"), 0).at(1), Not(HasSubstr("deal")));
}

TEST(NativeDriver, StartsANewGameAfterUndo) {
    Seated game(record_of("gomoku"), 1, scripted("parlour", {ready, R"({"action": "j10"})"}));
    game.play("a1");
    game.table.undo();
    std::ignore = game.sent();
    game.play("a1");
    EXPECT_THAT(game.sent(), ElementsAre(HasSubstr("start"), HasSubstr("turn")));
}

TEST(NativeDriver, ACheatIsRefused) {
    const auto trouble = [](const char* game, const std::vector<std::string>& answers) {
        return Seated(record_of(game), 0, scripted("parlour", answers)).trouble;
    };
    EXPECT_THAT(trouble("gomoku", {R"({"protocol": 2})"}), HasSubstr("version '2'"));
    EXPECT_THAT(trouble("gomoku", {ready, "a1"}), HasSubstr("answered 'a1' to 'turn'"));
    EXPECT_THAT(trouble("gomoku", {ready, R"({"action": 1})"}), HasSubstr("should be text"));
    EXPECT_THAT(trouble("gomoku", {ready, R"({"action": "a1 a2"})"}), HasSubstr("illegal"));
    EXPECT_THAT(trouble("light-cycles", {ready, R"({"action": "2:up"})"}), HasSubstr("illegal"));
    EXPECT_THAT(trouble("snake", {ready, R"({"action": "tick*100"})"}), HasSubstr("illegal"));
}

}  // namespace
}  // namespace parlour::test
