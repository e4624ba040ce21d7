#include "engines/serve.h"

#include <sstream>

#include <gmock/gmock.h>

#include "core/text.h"
#include "engines/gtp/gtp_clock.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

/// Parlour as an engine, with a note of the budget that its computer got.
class Serving : public testing::Test {
protected:
    std::string talk(decltype(engines::serve_gtp) serve, const char* id, const char* settings,
                     const std::string& input) {
        GameModel game = find_game(id).model;
        game.bot = [this, bot = game.bot](const Observation& seen, Thinking& thinking) {
            budget = thinking.budget();
            return bot(seen, thinking);
        };
        std::istringstream in(input);
        std::ostringstream out;
        serve({&game,
               game.options.resolve(parse_settings(settings)),
               3,
               {.time = 5s},
               1,
               frozen_clock()},
              in, out);
        return out.str();
    }

    /// The commands are between semicolons. A response keeps its `?`, but not its `= `.
    std::vector<std::string> gtp(std::string commands, const char* game = "go") {
        std::ranges::replace(commands, ';', '\n');
        std::vector<std::string> responses;
        for (std::string rest = talk(engines::serve_gtp, game, "", commands); !rest.empty();) {
            const auto end = rest.find("\n\n");
            const std::string response = rest.substr(0, end);
            responses.push_back(response.starts_with("= ") ? response.substr(2) : response);
            rest.erase(0, end + 2);
        }
        return responses;
    }

    std::vector<std::string> gomocup(const std::string& input) {
        const std::string output = talk(engines::serve_gomocup, "gomoku", "five=or-more", input);
        const auto lines = split(trimmed(output), '\n');
        return {lines.begin(), lines.end()};
    }

    Budget budget;
};

TEST_F(Serving, GtpTakesIdsCommentsTabsCarriageReturnsAndAnyCase) {
    EXPECT_EQ(talk(engines::serve_gtp, "go", "",
                   "# hello\r\n\r\n1\tprotocol_version # two\r\n 2 PLAY  Black\tE5\r\nplay B e\x01"
                   "6\n7 play w e6\n8 dance\n9 quit\nname\n"),
              "=1 2\n\n=2 \n\n= \n\n?7 illegal move\n\n?8 unknown command\n\n=9 \n\n");
}

TEST_F(Serving, GtpKnowsWhatItListsAndFailsInTheWordsOfTheSpecification) {
    const std::string listed = gtp("list_commands").front();
    for (const char* required :
         {"protocol_version", "name", "version", "known_command", "list_commands", "quit",
          "boardsize", "clear_board", "komi", "play", "genmove"}) {
        EXPECT_THAT(split(listed, '\n'), testing::Contains(required));
        EXPECT_THAT(gtp(std::string("known_command ") + required, "reversi"), ElementsAre("true"));
    }
    EXPECT_THAT(
        gtp("known_command dance;boardsize 25;boardsize x;komi;komi 1e99;play red a1;play "
            "b;undo;loadsgf /no/file"),
        ElementsAre("false", "? unacceptable size", "? syntax error", "? syntax error", "",
                    "? syntax error", "? syntax error", "? cannot undo", "? cannot load file"));
}

TEST_F(Serving, GtpKeepsKoUndoesAndPlaysOnAfterTwoPasses) {
    const std::string ko = "play b c1;play w a2;play b b2;play w b1;play b a1;";
    EXPECT_EQ(gtp(ko + "play w b1").back(), "? illegal move");
    EXPECT_EQ(gtp(ko + "undo;play w a1").back(), "");
    EXPECT_THAT(gtp("play b pass;play w pass;play b pass;play b e5;undo;undo;undo;genmove w"),
                ElementsAre("", "", "", "", "", "", "", MatchesRegex("[A-J][1-9]|pass")));
    EXPECT_EQ(gtp("reg_genmove b;undo").back(), "? cannot undo");
}

TEST_F(Serving, GtpPlacesHandicaps) {
    EXPECT_THAT(gtp("boardsize 19;fixed_handicap 10;fixed_handicap 3;fixed_handicap 2;undo"),
                ElementsAre("", "? invalid number of stones", "D4 Q16 D16", "? board not empty",
                            "? cannot undo"));
    EXPECT_THAT(
        gtp("set_free_handicap a1 a1;set_free_handicap a1 pass;set_free_handicap A1 j9;play w j9"),
        ElementsAre("? bad vertex list", "? bad vertex list", "", "? illegal move"));
    EXPECT_EQ(words(gtp("boardsize 19;place_free_handicap 11").back()).size(), 11);
}

TEST_F(Serving, GtpScoresWithoutEndingTheGame) {
    std::string game = "boardsize 5;clear_board;kgs-rules chinese;play w a1;play b a3;";
    for (const char* point : {"b1", "b2", "b3", "b4", "b5", "c1", "c2", "c3", "c4", "c5"})
        game += std::string("play b ") + point + ';';
    EXPECT_EQ(gtp(game + "komi 0.5;final_score").back(), "B+24.5");
    EXPECT_EQ(gtp(game + "komi 25;final_score").back(), "0");
    EXPECT_EQ(gtp(game + "final_status_list dead").back(), "A1");
    EXPECT_EQ(gtp(game + "final_score;play b a2").back(), "");
    EXPECT_THAT(gtp(game + "showboard").back(), HasSubstr("prisoners"));
}

TEST_F(Serving, GtpLoadsARecordUpToAMove) {
    const ScratchFolder folder;
    put_file(folder / "game.sgf", "(;SZ[5]KM[2]RE[B+R];B[aa];W[bb];B[cc])");
    const std::string load = "loadsgf " + (folder / "game.sgf").string();
    EXPECT_THAT(gtp(load + ";play w c3;play w f6;play w d4"),
                ElementsAre("", "? illegal move", "? illegal move", ""));
    EXPECT_THAT(gtp(load + " 3;play b b4;play b c3"), ElementsAre("", "? illegal move", ""));
    EXPECT_EQ(gtp(load, "reversi").back(), "? cannot load file");
}

TEST_F(Serving, GtpReversiTakesAPassOrDoesWithout) {
    const std::string game =
        "play b c4;play w c3;play b c2;play w b2;play b e6;play w c1;play b a1;play w a3;";
    EXPECT_EQ(gtp(game + "play b pass", "reversi").back(), "");
    EXPECT_EQ(gtp(game + "genmove b", "reversi").back(), "pass");
    EXPECT_THAT(gtp(game + "genmove w", "reversi").back(), MatchesRegex("[A-H][1-8]"));
    EXPECT_THAT(gtp("play b pass;final_score;set_game Go", "reversi"),
                ElementsAre("? illegal move", "? cannot score", "? unsupported game"));
    EXPECT_THAT(
        gtp("boardsize 4;grhino-setup_board OX-------------- O;genmove w;genmove b;final_score",
            "reversi"),
        ElementsAre("", "", "C1", "pass", "W+3"));
}

TEST_F(Serving, GtpThinksWithinItsTimeControls) {
    const auto time_after = [&](const std::string& commands) {
        gtp(commands + ";genmove b");
        return budget.time;
    };
    EXPECT_EQ(time_after("time_settings 0 1 0"), 5s);
    EXPECT_EQ(time_after("time_settings 0 60 1"), 5s);
    EXPECT_EQ(time_after("time_settings 0 10 10"), 895ms);
    EXPECT_EQ(time_after("time_settings 41 0 0"), 895ms);
    EXPECT_EQ(time_after("time_settings 600 30 5;time_left b 2 4;time_left w 1 0"), 445ms);
}

TEST(GtpClock, RunsFromMainTimeThroughPeriods) {
    engines::GtpClock clock(10s, 8s, 2);
    EXPECT_EQ(clock.allowance(10), 5s);
    clock.spend(10s);
    EXPECT_EQ(clock.allowance(10), 4s);
    clock.spend(1s);
    EXPECT_EQ(clock.allowance(10), 7s);
    clock.spend(6s);
    EXPECT_EQ(clock.allowance(10), 4s);
}

TEST_F(Serving, GomocupReadsOneAsOwnWhoeverBegan) {
    const std::string board =
        "board\r1,3,1\r2,3,1\r3,3,1\r4,3,1\r0,3,2\r1,9,2\r2,9,2\r3,9,2\r4,9,2\r";
    EXPECT_THAT(gomocup("START 20\r\n" + board + "DONE\nEND\nABOUT\n"), ElementsAre("OK", "5,3"));
    EXPECT_THAT(gomocup("START 20\n" + board + "9,12,1\nDONE\n"), ElementsAre("OK", "5,3"));
}

TEST_F(Serving, GomocupFollowsTheRuleThatItIsTold) {
    const std::string overline =
        "START "
        "15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\n9,5,2\nDONE\n";
    EXPECT_EQ(gomocup(overline).back(), "3,0");
    EXPECT_EQ(gomocup("INFO rule 1\n" + overline).back(), "4,9");
    EXPECT_THAT(gomocup("INFO rule 4\n" + overline), ElementsAre("OK", StartsWith("ERROR")));
}

TEST_F(Serving, GomocupAnswersMistakesAndGoesOn) {
    const auto error = StartsWith("ERROR ");
    const auto move = MatchesRegex("[0-9]+,[0-9]+");
    EXPECT_THAT(
        gomocup(
            "BEGIN\nSTART 4\nRECTSTART 9,10\nSTART 9\nTURN 9,0\nTURN x\nDANCE\nINFO colour red\n"
            "BOARD\n1,1,7\n2,2,1\nDONE\nTURN 0,0\nTURN 0,0\nTAKEBACK 0,0\nTURN 0,0\nRESTART\nTURN "
            "0,0\nABOUT\n"),
        ElementsAre(error, error, error, "OK", error, error, StartsWith("UNKNOWN"), error, move,
                    error, "OK", move, "OK", move, StartsWith("name=\"Parlour\", version=")));
}

TEST_F(Serving, GomocupThinksWithinItsLimits) {
    gomocup("INFO timeout_turn 200\nINFO max_memory 8000000\nSTART 10\nBEGIN\n");
    EXPECT_EQ(budget.time, 175ms);
    EXPECT_EQ(budget.memory, 4'000'000);
    gomocup("START 10\nINFO timeout_turn 30000\nINFO time_left 5000\nBEGIN\n");
    EXPECT_EQ(budget.time, 85ms);
    gomocup("START 10\nINFO timeout_turn 0\nBEGIN\n");
    EXPECT_EQ(budget.time, 1ms);
    gomocup("START 10\nINFO timeout_match 0\nINFO time_left 2147483647\nBEGIN\n");
    EXPECT_EQ(budget.time, 5s);
}

TEST_F(Serving, ItsOwnProtocolAnswersMistakesAndGoesOn) {
    const std::string output = talk(engines::serve_native, "four-in-a-row", "", R"(nonsense
{"type": "turn"}
{"type": "start", "protocol": 1, "game": "go", "options": {}, "seat": 1}
{"type": "start", "protocol": 1, "game": "four-in-a-row", "options": {"width": "5"}, "seat": 2}
{"type": "news from a later version"}
{"type": "turn", "steps": [{"seat": 1, "action": "1"}, {"seat": 2, "action": "6"}]}
{"type": "turn", "time_ms": 100, "steps": [{"seat": 1, "action": "1"}, {"seat": 2, "action": "5"}, {"seat": 1, "action": "1"}, {"seat": 2, "action": "5"}, {"seat": 1, "action": "1"}]}
)");
    const auto error = StartsWith(R"({"error":)");
    EXPECT_THAT(split(trimmed(output), '\n'),
                ElementsAre(error, error, error, R"({"protocol":1})", error, R"({"action":"1"})"));
    EXPECT_EQ(budget.time, 85ms);
}

}  // namespace
}  // namespace parlour::test
