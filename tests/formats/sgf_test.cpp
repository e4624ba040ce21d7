#include <locale>

#include "formats/records.h"
#include "support/every_game.h"
#include "table/listed_moves.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string option_of(std::string_view text, std::string_view name) {
    return read_record(text).start.options.word(name);
}

std::string rewritten(std::string_view text) {
    return written(read_record(text), ".sgf");
}

TEST(Sgf, KomiHasAPointWhateverTheLocale) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale(), new Comma));
    EXPECT_THAT(written(record_of("go", "komi=6.5"), ".sgf"), HasSubstr("KM[6.5]"));
    std::locale::global(before);
    EXPECT_EQ(option_of("(;KM[6,5])", "komi"), "6.5");
    EXPECT_THAT(rewritten("(;KM[6,5])"), HasSubstr("KM[6.5]"));
}

TEST(Sgf, FoxCountsKomiInHundredths) {
    EXPECT_EQ(option_of("(;AP[foxwq]KM[375])", "komi"), "7.5");
    EXPECT_EQ(option_of("(;AP[GNU Go:3.8]KM[650]AP[foxwq])", "komi"), "6.5");
    EXPECT_EQ(option_of(rewritten("(;AP[foxwq]KM[375])"), "komi"), "7.5");
    EXPECT_EQ(option_of("(;KM[100])", "komi"), "100");
    EXPECT_THAT(rewritten("(;KM[none])"), HasSubstr("KM[none]"));
}

TEST(Sgf, RulesNameTheScoring) {
    EXPECT_EQ(option_of("(;RU[chinese])", "scoring"), "area");
    EXPECT_EQ(option_of("(;RU[AGA])", "ko"), "superko");
    EXPECT_EQ(option_of("(;RU[Japanese])", "scoring"), "territory");
}

TEST(Sgf, RectanglesPlaceStonesAndHandicapAloneDoesNot) {
    EXPECT_EQ(count_of(read_history("(;SZ[9]AB[aa:cb])"), 'x'), 6);
    EXPECT_EQ(count_of(read_history("(;SZ[9]HA[4])"), 'x'), 0);
    EXPECT_EQ(option_of("(;SZ[9]HA[2]AB[gc][cg])", "handicap"), "2");
    const History free = read_history("(;SZ[9]HA[2]AB[aa][bb])");
    EXPECT_EQ(count_of(free, 'x'), 2);
    EXPECT_EQ(free.now().to_move(), SeatSet{1});
    EXPECT_THAT(written(record_of("go", "handicap=2"), ".sgf"),
                AllOf(HasSubstr("AB[cg][gc]"), HasSubstr("HA[2]")));
}

TEST(Sgf, RestartingAProblemKeepsItsStones) {
    const History again(restarted(read_record("(;SZ[2]AB[aa]PL[W];W[bb];AB[ab])")));
    EXPECT_THAT(rows_of(again), ElementsAre("x.", ".."));
    EXPECT_EQ(again.now().to_move(), SeatSet{1});
    EXPECT_EQ(rows_of(read_history(written(again.record(), ".sgf"))), rows_of(again));
}

TEST(Sgf, UsersTextStaysText) {
    Record record = record_of("go");
    record.players[0].name = R"(a[3k]\)";
    record.tree.step(0).comment = "];B[aa])(;\\\nCA[GBK]";
    record.tree.step(0).properties = {{"XX", {R"(];B[bb\)"}}, {"];B[cc]", {"1"}}};
    const std::string text = written(record, ".sgf");
    EXPECT_THAT(text, HasSubstr(R"(PB[a[3k\]\\])"));
    const Record back = read_record(text);
    EXPECT_EQ(back.players[0].name, record.players[0].name);
    EXPECT_EQ(back.tree.step(0).comment, record.tree.step(0).comment);
    EXPECT_EQ(back.tree.size(), 1);
}

TEST(Sgf, OptionsThatWereOverruledStaySoWhenWrittenAgain) {
    constexpr std::string_view game = "(;SZ[5]XPOPTIONS[];B[aa]XPOPTIONS[ko=superko])";
    EXPECT_EQ(option_of(game, "ko"), "simple");
    EXPECT_EQ(option_of(rewritten(game), "ko"), "simple");
}

TEST(Sgf, HasNoCharacterBeyondUnicode) {
    const auto comment = [](const std::string& text) {
        return read_record("\xef\xbb\xbf(;C[" + text + "])").tree.step(MoveTree::root).comment;
    };
    EXPECT_EQ(comment("\xf4\x8f\xbf\xbf!"), "\U0010ffff!");
    EXPECT_EQ(comment("\xf4\x90\x80\x80!"), "\ufffd!");
    EXPECT_EQ(comment("\xf5\x9f\x98\x82!"), "\ufffd!");
}

TEST(Sgf, ReadsCharacterSetsDeclaredOrNot) {
    const auto black = [](std::string_view text) { return read_record(text).players[0].name; };
    // The second byte of the last character is a backslash.
    EXPECT_EQ(black("(;PB[\x94\x5c]CA[Shift_JIS]PW[b])"), "能");
    EXPECT_EQ(black("(;CA[ISO-8859-1]PB[Jos\xe9])"), "José");
    EXPECT_EQ(black("(;CA[koi8-r]PB[\xf1\xce])"), "Ян");
    EXPECT_EQ(black("(;CA[GB2312]PB[古力九])"), "古力九");
    EXPECT_EQ(black("(;CA[no such set]PB[Jos\xe9]PW[M\xfcller])"), "José");
    EXPECT_EQ(black("(;PB[\xb9\xc5\xc1\xa6])"), "古力");

    constexpr std::string_view undeclared = "(;PB[\x88\xe4\x8e\x52\x94\x5c]SZ[9];B[aa])";
    EXPECT_EQ(black(undeclared), "井山能");
    EXPECT_EQ(rows_of(read_history(undeclared)).front(), "x........");
    EXPECT_FALSE(read_games(undeclared).certain);

    constexpr std::string_view joined = "(;CA[GBK]PB[\xb9\xc5])(;PB[\x94\x5c]CA[SJIS])";
    EXPECT_EQ(read_record(joined, "", 0).players[0].name, "古");
    EXPECT_EQ(read_record(joined, "", 1).players[0].name, "能");
}

TEST(Sgf, BothSpellingsOfAPassAreRead) {
    const History history = read_history("(;SZ[19];B[];W[aa];B[tt])");
    EXPECT_EQ(history.step(0).text, "pass");
    EXPECT_EQ(history.step(2).text, "pass");
    EXPECT_EQ(count_of(read_history("(;GM[4]SZ[20];B[tt])"), 'x'), 1);
}

TEST(Sgf, MovesThatOurRulesBanStillLeadToTheFinalPosition) {
    const auto expect = [](const std::string& nodes, const char* top_rows, int moves) {
        const std::string text = "(;SZ[4]RU[Chinese]" + nodes + ")";
        for (const std::string& file :
             {text, rewritten(text), written(read_record(text), ".parlour")}) {
            const History history = read_history(file);
            EXPECT_EQ(rows_of(history)[0] + '/' + rows_of(history)[1], top_rows) << file;
            EXPECT_EQ(history.now().action_count(), moves) << file;
            EXPECT_EQ(std::ssize(listed_moves(history)), moves) << file;
        }
    };
    expect(";B[aa];B[ba];W[ca];W[da]", "xxoo/....", 4);
    expect("AB[ca][bb]AW[ab][ba];B[aa];W[ba]", ".ox./ox..", 2);  // Ko, and superko.
    expect("AW[ca][ab][bb];B[aa];W[dd];B[ba]", "..o./oo..", 3);  // Suicide.
    expect(";B[aa];W[aa]", "o.../....", 2);
    expect(";B[];W[];B[aa];W[];B[];W[]", "x.../....", 6);
}

TEST(Sgf, KeepsVariationsCommentsAndWhatItDoesNotKnow) {
    const std::string text =
        "(;FF[4]GM[1]CA[UTF-8]SZ[9]AB[aa:bb]C[top]ZZ[a\\:b][c]\n"
        "(;B[cc]LB[dd:A];C[only a remark];AE[aa]PL[B])\n"
        "(;W[ee]TR[aa:bb]))\n";
    EXPECT_EQ(rewritten(text), text);
    EXPECT_EQ(rewritten(written(read_record(text), ".parlour")), text);
    EXPECT_EQ(loss_of(read_record(text), ".sgf"), "");
    EXPECT_EQ(loss_of(read_record(text), ".moves"),
              "this format leaves out the variations and undone moves, the comments, the game info "
              "and markup");
}

TEST(Sgf, ResultsBecomeEndingsAndBack) {
    for (const char* result : {"B+R", "W+T", "B+F", "0"}) {
        const History history =
            read_history(std::string("(;RE[") + result + "];B[aa];C[well played])");
        EXPECT_EQ(winners_of(history),
                  result[0] == '0' ? SeatSet{} : SeatSet{result[0] == 'B' ? 0 : 1});
        EXPECT_EQ(history.now().action_count(), 1);
        Record own = history.record();
        own.tree.step(0).properties.clear();
        EXPECT_THAT(written(own, ".sgf"), HasSubstr(std::string("RE[") + result + "]"));
    }
    EXPECT_EQ(recorded_result(read_record("(;RE[W+4.5];B[aa])")), "W+4.5");
}

TEST(Sgf, MarkedTerritoryTellsTheDeadStones) {
    const History history = read_history("(;SZ[3]AB[ba:bc]AW[aa];B[];W[]TB[aa:ac][ca:cc])");
    EXPECT_THAT(history.now().observe(spectator).scores, ElementsAre(7, 0));
}

TEST(Sgf, OurOwnCountAndPlaceComeBack) {
    History history = played("go", "size=5 komi=0.5 ko=superko",
                             "c3 pass pass resume b2 pass pass dead:b2 accept accept");
    const History back = read_history(written(history.record(), ".sgf"));
    EXPECT_EQ(back.now().observe(spectator), history.now().observe(spectator));
    EXPECT_THAT(written(history.record(), ".sgf"),
                testing::ContainsRegex("RE\\[[BW]\\+[0-9]+\\.5\\]"));

    history.go_to(1);
    play_moves(history, "a1 a2");
    history.go_to(2);
    const std::string text = written(history.record(), ".sgf");
    EXPECT_THAT(text, HasSubstr(";B[cc]\n(;W[ae]"));
    EXPECT_EQ(rows_of(read_history(text)), rows_of(history));
    EXPECT_EQ(read_history(text).length(), 3);
}

TEST(Sgf, RandomGamesComeBackAlike) {
    Random random(5);
    for (const auto& [game, settings] : {std::pair{"go", "size=5 scoring=area"},
                                         {"go", "handicap=3 captured-points=closed"},
                                         {"reversi", "size=4"},
                                         {"reversi", "size=28"},
                                         {"gomoku", "size=30 five=or-more"},
                                         {"gomoku", "size=20"},
                                         {"gomoku", "size=6 wrap=true"}}) {
        History history(record_of(game, settings));
        play_randomly(history, 60, random);
        const History back = read_history(written(history.record(), ".sgf"));
        EXPECT_EQ(back.record().start.options, history.record().start.options) << settings;
        EXPECT_EQ(rows_of(back), rows_of(history)) << settings;
        EXPECT_EQ(back.now().action_count(), history.now().action_count()) << settings;
    }
}

TEST(Sgf, OthelloHasTwoKindsOfCoordinatesAndPasses) {
    EXPECT_EQ(rows_of(read_history("(;GM[2];B[f5])")), rows_of(played("reversi", "", "f5")));
    EXPECT_EQ(rows_of(read_history("(;GM[2]SZ[8];B[fe])")), rows_of(played("reversi", "", "f5")));
    const History expected = played("reversi", "", "c4 c3 c2 b2 e6 c1 a1 a3 pass c5");
    const std::string opening =
        "(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[c4];W[c3];B[c2];W[b2];B[e6];W[c1];B[a1];W[a3]";
    for (const char* pass : {";B[PA]", ";B[]", ""}) {
        const History history = read_history(opening + pass + ";W[c5];)");
        EXPECT_EQ(rows_of(history), rows_of(expected));
        EXPECT_EQ(history.now().action_count(), 10);
    }
    EXPECT_THAT(written(expected.record(), ".sgf"),
                AllOf(HasSubstr("AB[d5][e4]AW[d4][e5]"), HasSubstr(";B[PA]")));
}

TEST(Sgf, GomokuTakesItsRuleFromTheMovesIfNeedBe) {
    const std::string six = "(;GM[4]AB[aa:ca][ea:fa];B[da]";
    EXPECT_EQ(winners_of(read_history(six + ")")), SeatSet{0});
    EXPECT_EQ(option_of(six + ";W[hh])", "five"), "exact");
    EXPECT_EQ(option_of(six + "RU[Standard])", "five"), "exact");
    EXPECT_EQ(read_history("(;GM[4];B[ca])").step(0).text, "a3");
}

TEST(Sgf, SaysWhatItCannotHold) {
    EXPECT_THAT(loss_of(record_of("gomoku", "wrap=true"), ".sgf"), HasSubstr("house rule"));
    EXPECT_THAT(loss_of(record_of("go", "captured-points=closed"), ".sgf"),
                HasSubstr("house rule"));
    EXPECT_THAT(error_of([] { written(record_of("morris"), ".sgf"); }), HasSubstr("only go"));
    EXPECT_THAT(fault_in("(;SZ[9:13])"), HasSubstr("9×13"));
    EXPECT_THAT(fault_in("(;SZ[25])"), AllOf(HasSubstr("size"), HasSubstr("19")));
    EXPECT_THAT(fault_in("(;GM[3])"), HasSubstr("GM is '3'"));
}

TEST(Sgf, FaultsNameTheirLine) {
    EXPECT_THAT(fault_in("(;SZ[9]\r\n;B[aa]\r\n;W[zz])"), HasSubstr("line 3: 'zz' is no point"));
    EXPECT_THAT(fault_in("(;SZ[9]\r;B[aa]\r;W[b"), HasSubstr("line 3: it is cut short"));
    EXPECT_THAT(fault_in("(;SZ[9]\n;C[ada [3k]: hi])"),
                HasSubstr("line 2: ': hi])' is no property"));
    EXPECT_THAT(fault_in("(;GM[2]\n;B[a1])"), HasSubstr("line 2: move 1, 'a1'"));
    EXPECT_THAT(fault_in("hello", ".SGF"), HasSubstr("no SGF game"));
}

TEST(Sgf, TakesFilesAsTheyAreMailedAndTyped) {
    const Collection mail = read_games("Subject: our game (; enjoy it\n\n( ;sz[9] ; b [AA] )\nBye");
    EXPECT_FALSE(mail.whole);
    EXPECT_EQ(rows_of(History(mail.games.at(0).open(Purpose::play))).front(), "x........");
    EXPECT_EQ(option_of("(SZ[9];B[aa])", "size"), "9");
    EXPECT_THAT(rewritten("(;SiZe[9];Black[aa]Comment[a\\\r\nb\r\nc])"),
                HasSubstr(";B[aa]C[ab\nc]"));
}

TEST(Sgf, RefusesWhatIsPastItsLimits) {
    EXPECT_THAT(fault_in("(;" + repeated("(", 30'000)), HasSubstr("nested more than 20000"));
    EXPECT_THAT(fault_in("(;" + repeated(";", 20'001) + ")"), HasSubstr("more than 20000 moves"));
    EXPECT_THAT(fault_in("(;" + repeated("(;)", 100'000) + ")"),
                HasSubstr("more than 100000 nodes"));
    EXPECT_THAT(fault_in("(;XX" + repeated("[]", 400'001) + ")"), HasSubstr("400000 values"));
    EXPECT_THAT(fault_in("(;AB" + repeated("[aa:ss]", 1400) + ")"), HasSubstr("500000 points"));
    EXPECT_THAT(fault_in("(;SZ[2]" + repeated(";B[aa]", 10'002) + ")"), HasSubstr("rules ban"));
    EXPECT_THAT(fault_in(repeated("(;)", 100'001)), HasSubstr("more than 100000 games"));
}

TEST(Sgf, TheDeepestTreeIsReadAndWritten) {
    const std::string text =
        "(;SZ[2]" + repeated("(;B[aa])(;C[on]", 20'000) + repeated(")", 20'001);
    EXPECT_EQ(read_record(rewritten(text)).tree.size(), read_record(text).tree.size());
}

TEST(Sgf, AnyDamageGivesAGameOrAnError) {
    const std::string whole =
        "(;GM[1]SZ[5]HA[2]AB[aa:bb]RE[B+R](;W[cc]C[a\\]];B[];W[]TB[cc])(;XPSTEP[1:resign]XPHERE[])"
        ")";
    Random random(9);
    int opened = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string text = whole;
        for (int slip = 0; slip < 2; ++slip) {
            text[random.below(static_cast<int>(text.size()))] = random.pick(whole);
        }
        std::optional<Record> record;
        std::ignore = error_of([&] { record = read_games(text).games[0].open(Purpose::copy); });
        if (!record) continue;
        ++opened;
        const Record back = read_games(written(*record, ".sgf")).games[0].open(Purpose::copy);
        EXPECT_EQ(rows_of(History(back)), rows_of(History(*record))) << text;
    }
    EXPECT_GT(opened, 50);
}

}  // namespace
}  // namespace parlour::test
