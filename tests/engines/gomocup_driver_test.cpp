#include "engines/seated.h"

namespace parlour::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;

std::vector<std::string> without_information(std::vector<std::string> lines) {
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("INFO"); });
    return lines;
}

TEST(GomocupDriver, CountsFromZeroAndReadsPastChatterAndAnyLineEnd) {
    Seated game(
        record_of("gomoku", "size=15 five=exact"), 0,
        scripted("gomocup", {"MESSAGE 1,1\rDEBUG 2,2\r9,2\r", "DEPTH 2-7\r\n\r\n 0, 0\r\n"}));
    EXPECT_THAT(game.sent(),
                IsSupersetOf({"START 15", "INFO rule 1", "INFO timeout_turn 20", "BEGIN"}));
    EXPECT_EQ(game.last_move(), "c10");
    game.play("b5");
    EXPECT_THAT(without_information(game.sent()), ElementsAre("TURN 4,1"));
    EXPECT_EQ(game.last_move(), "a1");
}

TEST(GomocupDriver, SendsABoardInMoveOrderWithOneForOwn) {
    Seated game(played("gomoku", "five=or-more", "j10 a2 c3").record(), 1,
                scripted("gomocup", {"5,5\n"}));
    const auto sent = game.sent();
    EXPECT_THAT(sent, Contains("INFO rule 0"));
    EXPECT_THAT(without_information(sent),
                ElementsAre("START 19", "BOARD", "9,9,2", "1,0,1", "2,2,2", "DONE"));
}

TEST(GomocupDriver, EndsTheEngineAndStartsAnotherAfterUndo) {
    Seated game(record_of("gomoku"), 1, scripted("gomocup", {"5,5\n"}));
    game.play("a1");
    game.table.undo();
    std::ignore = game.sent();
    game.play("b2");
    EXPECT_THAT(without_information(game.sent()), ElementsAre("END", "START 19", "TURN 1,1"));
}

TEST(GomocupDriver, SaysEndWhenTheGameIsOver) {
    Seated game(played("gomoku", "", "a1 b1 a2 b2 a3 b3 a4 b4").record(), 0,
                scripted("gomocup", {"SUGGEST 4,0\n", "4,0\n"}));
    EXPECT_TRUE(game.table.over());
    EXPECT_THAT(game.sent(), IsSupersetOf({"PLAY 4,0", "END"}));
}

TEST(GomocupDriver, NamesWhatWasWrongWithAnAnswer) {
    const auto trouble = [](const std::string& answer) {
        return Seated(played("gomoku", "", "a1").record(), 1, scripted("gomocup", {answer}))
            .trouble;
    };
    EXPECT_EQ(trouble("ERROR too little memory\n"),
              "it answered 'ERROR too little memory' to 'TURN 0,0'");
    EXPECT_THAT(trouble("0,0\n"), HasSubstr("already taken"));
    EXPECT_THAT(trouble("-1,19\n"), HasSubstr("off the board"));
}

}  // namespace
}  // namespace parlour::test
