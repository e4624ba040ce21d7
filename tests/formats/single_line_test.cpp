#include "formats/records.h"
#include "support/every_game.h"
#include "table/move_text.h"

/// The formats that hold one line of play.
namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Psq, IsReadAndWrittenAsItWas) {
    const std::string text =
        "Piskvorky 20x20, 11:11, 0\n10,1,0\n20,20,1500\nONE.zip\nTWO.zip\n-1\n2,Freestyle20\n";
    const History history = read_history(text);
    EXPECT_EQ(rows_of(history).front(), ".........x..........");
    EXPECT_EQ(history.step(1).thought, Duration(1500));
    EXPECT_EQ(history.record().players[1], Player{.name = "TWO.zip"});
    EXPECT_EQ(history.record().start.options.word("five"), "or-more");
    EXPECT_EQ(written(history.record(), ".psq"), text);
    EXPECT_EQ(loss_of(history.record(), ".psq"), "");
    EXPECT_EQ(
        rows_of(read_history("My game\r\npiskvorky 20x20;11:11;0\r\n\r\n10;1\r\n20\t20\t7;;")),
        rows_of(history));
}

TEST(Psq, KeepsTheRuleAndWhoBegan) {
    Record record = played("gomoku", "size=15 five=or-more", "a2").record();
    record.players = {{.name = "1 2"}, Player::computer(3)};
    EXPECT_EQ(written(record, ".psq"),
              "Piskvorky 15x15, 11:11, 0\n2,1,0\nPlayer 1 2\nParlour level 3\n-1\n0,Freestyle\n");
    EXPECT_EQ(read_record(written(record, ".psq")).start.options, record.start.options);
    EXPECT_EQ(read_record("Piskvorky 15x15, 0:0, 1\n1,1,0\na\nb\n0").players[0].name, "b");
}

TEST(Psq, SaysWhatIsWrong) {
    EXPECT_THAT(fault_in("Piskvorky 20x15, 11:11, 0"), HasSubstr("line 1: the board is 20×15"));
    EXPECT_THAT(fault_in("Piskvorky 9x9\n1,1\n0,3"), HasSubstr("line 3: 0,3 is off the board"));
    EXPECT_THAT(fault_in("Piskvorky 9x9\n1,1\n1,1"), HasSubstr("line 3: move 2"));
    EXPECT_THAT(fault_in("Piskvorky 9x9\n1,l\n2,2"), HasSubstr("line 3: a move follows"));
    EXPECT_THAT(error_of([] { written(record_of("gomoku", "wrap=true"), ".psq"); }),
                HasSubstr("across the edges"));
    EXPECT_THAT(error_of([] { written(read_record("(;GM[4]AB[aa])"), ".psq"); }),
                HasSubstr("set-up"));
    EXPECT_THAT(loss_of(played("gomoku", "", "a1 resign").record(), ".psq"),
                HasSubstr("the result"));
}

TEST(Transcript, IsReadHoweverItIsSpelt) {
    const auto expected = rows_of(played("reversi", "", "f5 d6 c3 d3"));
    for (const char* text : {"F5d6C3d3", "f5\u00a0d6, c3;d3", "Final\n1. f5 d6\r\n2. c3 d3",
                             "1.f5 2.d6 3.c3 4.d3", "f5\nd6\nc3\nd3"}) {
        EXPECT_EQ(rows_of(read_history(text)), expected) << text;
    }
    EXPECT_EQ(read_games("f5d6\nf5f6\nc4e3").games.size(), 3U);
    EXPECT_THAT(fault_in("\nf5a1"), HasSubstr("line 2: move 2, 'a1'"));
    EXPECT_THAT(fault_in("f5d6j9"), HasSubstr("'j9' is not a square"));
}

TEST(Transcript, PassesGoWithoutSaying) {
    const History history = read_history("c4c3c2b2e6c1a1a3c5");
    EXPECT_EQ(history.step(8).text, "pass");
    EXPECT_EQ(written(history.record(), ".TXT"), "c4c3c2b2e6c1a1a3c5\n");
    EXPECT_EQ(rows_of(read_history("c4c3c2b2e6c1a1a3PAc5")), rows_of(history));
    EXPECT_THAT(written(played("reversi", "size=6", "e4").record(), ".txt"), StartsWith("game: "));
}

TEST(Obf, HoldsPositionsWithTheirScores) {
    const std::string line = "X" + std::string(26, '-') + "OX------XX-------O" +
                             std::string(19, '-') + " O; F4:+2; D6:-4;\n";
    const Collection file = read_games("% problems\n" + line + line);
    ASSERT_EQ(file.games.size(), 2U);
    EXPECT_EQ(file.games[1].title(), "58 empty squares, White to move");
    const Record record = file.games[1].open(Purpose::play);
    EXPECT_EQ(History(record).now().to_move(), SeatSet{1});
    EXPECT_EQ(rows_of(History(record))[4], "...xx...");
    EXPECT_EQ(written(record, ".obf"), line);
    EXPECT_EQ(written(read_record(written(record, ".sgf")), ".obf"), line);
    EXPECT_THAT(fault_in(line + line.substr(1)), HasSubstr("line 2: a position is 64 squares"));
    EXPECT_THAT(fault_in("X" + line), HasSubstr("line 1: a position is 64 squares"));
    EXPECT_THAT(loss_of(played("reversi", "", "f5").record(), ".obf"), HasSubstr("the moves"));
}

using MoveLists = EveryGame;
FOR_EVERY_GAME(MoveLists);

TEST_P(MoveLists, BringBackAnyGameWithTurns) {
    Random random(3);
    for (const Record& start : sample_starts(1)) {
        History history(start);
        if (model().pace == Pace::real_time) {
            EXPECT_THAT(error_of([&] { written(start, ".moves"); }), HasSubstr("real time"));
            EXPECT_EQ(read_record(text_to_copy(start)).start.deal, start.start.deal);
            continue;
        }
        play_randomly(history, 25, random);
        if (!history.now().over()) play_moves(history, "resign");
        const FileWriter writer = writer_with(history.record(), ".moves");
        EXPECT_EQ(english(writer.loss()), "");
        const History back = read_history(writer.text());
        EXPECT_TRUE(back.now().state().equals(history.now().state())) << writer.text();
        EXPECT_EQ(winners_of(back), winners_of(history));
    }
}

TEST(MoveList, IsReadAsPeopleTypeIt) {
    const History history = read_history(
        "Club night\r\n\r\nGame : Morris\r\nPlayer 1: Ada #1\r\n1. D2, d6  # book\r\n2) b4;f4\r\n");
    EXPECT_EQ(rows_of(history), rows_of(played("morris", "", "d2 d6 b4 f4")));
    EXPECT_EQ(history.record().players[0].name, "Ada #1");
    EXPECT_THAT(fault_in("game: morris\nd2\nd6 d2"), HasSubstr("line 3: move 3, 'd2'"));
    EXPECT_THAT(fault_in("game: go\nd2\nseed: 4"), HasSubstr("line 3: 'seed' must come before"));
    EXPECT_THAT(fault_in("d2 d6"), HasSubstr("such as game: morris"));
    EXPECT_THAT(fault_in("game: go\n" + repeated("edit: to-move:1\n", 20'001)),
                HasSubstr("20000 moves"));
    EXPECT_THAT(fault_in("game: go\noptions: size=2\n" + repeated("pass pass resume ", 21)),
                HasSubstr("dealt:"));
}

TEST(Pasting, TakesBareMovesForTheGameBeside) {
    const Record gomoku = record_of("gomoku", "size=9");
    const auto pasted = [&](const char* text) {
        return read_pasted(text, &gomoku).games[0].open(Purpose::play);
    };
    EXPECT_EQ(rows_of(History(pasted("f5 d6"))), rows_of(played("gomoku", "size=9", "f5 d6")));
    EXPECT_EQ(pasted("f5d6").game->id, "reversi");
    EXPECT_EQ(pasted("(;SZ[9])").game->id, "go");
    EXPECT_THAT(error_of([&] { pasted("hello"); }), HasSubstr("nor moves of Gomoku"));
}

TEST(MoveList, KeepsOnlyWhatTheRulesHaveRead) {
    const Record game = read_record("game: reversi\ndealt: nonsense\nf05\n");
    EXPECT_EQ(game.tree.step(1).text, "f5");
    EXPECT_EQ(game.tree.step(1).deal, "");
}

}  // namespace
}  // namespace parlour::test
