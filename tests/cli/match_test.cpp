#include <set>

#include "cli/commands.h"
#include "engines/programs.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Match : public Commands {
protected:
    Match() { clock = frozen_clock(); }

    std::string out(const char* name) { return " --out " + (folder / name).string(); }
};

const std::string reversi = "match reversi --set size=6 --seat 2 --seat 1";

TEST_F(Match, PlaysEachSeedFromEachSide) {
    const Json result = json("match gomoku --set size=6 --seat 1 --seat random --games 4 --out",
                             {folder / "games"});
    std::vector<Record> games;
    double points = 0;
    for (int number = 0; number < 4; ++number) {
        games.push_back(saved("games/gomoku-000" + std::to_string(number + 1) + ".parlour"));
        EXPECT_EQ(games.back().players[number % 2], Player::computer(1));
        const SeatSet winners = *winners_of(History(games.back()));
        points += winners.empty() ? 0.5 : winners.contains(number % 2);
    }
    EXPECT_EQ(games[0].start.seed, games[1].start.seed);
    EXPECT_NE(games[1].start.seed, games[2].start.seed);
    EXPECT_EQ(result["points"], Json({points, 4 - points}));
    EXPECT_EQ(result["forfeits"].dump(), "[0,0]");
    EXPECT_EQ(result["wins"][0].get<int>() + result["wins"][1].get<int>(),
              4 - result["draws"].get<int>());
}

TEST_F(Match, DoesNotDependOnItsJobs) {
    clock = frozen_clock();
    const std::string line = "match robot-pigs --seat random --seat random --games 30 --seed 1";
    const Json alone = json(line);
    EXPECT_EQ(json(line + " --jobs 4"), alone);
    EXPECT_GT(alone["mean_scores"][0], 0);
}

TEST_F(Match, VariesAfterAGivenOpening) {
    json("match gomoku --set size=6 --seed 1 --seat random --seat random --games 3 --moves",
         {"a1 f6", "--out", folder.path()});
    const std::string first = moves_of(saved("gomoku-0001.parlour"));
    const std::string third = moves_of(saved("gomoku-0003.parlour"));
    EXPECT_THAT(first, StartsWith("a1 f6 "));
    EXPECT_THAT(third, StartsWith("a1 f6 "));
    EXPECT_NE(first, third);
}

TEST_F(Match, ScoresASureWinForWhoeverHoldsTheSeat) {
    // Whatever White plays, Black completes one end of an open four.
    const Json result = json("match gomoku --set five=or-more --seat 3 --seat 3 --games 3 --moves",
                             {"j5 a1 j6 c1 j7 e1 j8"});
    EXPECT_EQ(result["points"].dump(), "[2,1]");
    EXPECT_GT(result["elo"], 0);
}

TEST_F(Match, ASoloMatchHasNoDrawsAndNoElo) {
    for (const char* game : {"minesweeper", "bomber"}) {
        const Json result = json("match --seat random --games 2 --seed 1", {game});
        EXPECT_EQ(result["points"], result["wins"]);
        EXPECT_EQ(result["points"].size(), 1);
        EXPECT_EQ(result["draws"], 0);
        EXPECT_TRUE(result["elo"].is_null());
    }
}

TEST_F(Match, TimesARealTimeGame) {
    const Json result =
        json("match bomber --seat random --games 1 --seed 1 --out", {(folder / "runs").string()});
    const History run(saved("runs/bomber-0001.parlour"));
    EXPECT_NEAR(result["mean_seconds"].get<double>(), run.now().tick_count() / 60.0, 0.001);
    EXPECT_TRUE(json("match gomoku --seat 1 --seat 1 --games 1")["mean_seconds"].is_null());
}

TEST_F(Match, RefusesWhatItCannotPlay) {
    expect_refusal("match gomoku --games 1 --seat 1 --seat human", "human");
    expect_refusal("match gomoku --games 1 --seat 1", "needs --seat 2 times, not 1");
    expect_refusal("match bomber --games 1 --seat 1 --seat 1", "has 1 seat");
    expect_refusal("match gomoku --games 1 --seat 1 --seat 1 --moves resign", "already over");
    expect_refusal("match gomoku --games 1 --seat 1 --seat gtp:gnugo", "GTP is for go and reversi");
    expect_refusal("match gomoku --set wrap=true --games 1 --seat 1 --seat gomocup:cat",
                   "across the edges");
    expect_refusal("match go --games 1 --seat 1 --seat gtp:no-such-engine",
                   "no program no-such-engine");
    expect_refusal("match go --games 1 --seat 1 --seat gtp:", "the command is empty");
    expect_refusal("match go --games 1 --seat 1 --seat 1 --seed 1 --shard 0/2", "I from 1 to N");
    expect_refusal("match go --games 1 --seat 1 --seat 1 --shard 1/2", "needs --seed");
    expect_refusal("match go --games 1 --seat 1 --seat 1 --sprt 10,0", "a lower and a higher");
    put_file(folder / "file", "");
    const std::string line = "match gomoku --games 4 --jobs 2 --seat random --seat random --out";
    expect_refusal(line, "cannot save in the folder", {folder / "file"});
    std::filesystem::create_directory(folder / "gomoku-0002.parlour");
    expect_refusal(line, "is in the way", {folder.path()});
}

TEST_F(Match, ShowsProgressOnlyOnATerminal) {
    const std::string line = "match minesweeper --seat random --games 2";
    EXPECT_EQ(run(line).err, "");
    terminal = true;
    EXPECT_THAT(run(line).err, HasSubstr("1 of 2"));
}

TEST_F(Match, EachRoundHasAnOpeningOfItsOwn) {
    json("match reversi --seat random --seat random --games 8 --seed 1" + out("."));
    std::vector<std::string> openings;
    for (int number = 1; number <= 8; ++number) {
        openings.push_back(
            moves_of(saved("reversi-000" + std::to_string(number) + ".parlour")).substr(0, 11));
    }
    for (int number = 0; number < 8; number += 2) EXPECT_EQ(openings[number], openings[number + 1]);
    EXPECT_EQ(std::set(openings.begin(), openings.end()).size(), 4);
}

TEST_F(Match, TakesOpeningsFromAFileAsPeopleSaveIt) {
    put_file(folder / "book", "\xef\xbb\xbf# Mine\r\nF5, d6\r\n\r\nc4\te3 # and this\r\n");
    const std::string line = "match reversi --seat random --seat random --games 4 --openings " +
                             (folder / "book").string();
    json(line + out("."));
    EXPECT_THAT(moves_of(saved("reversi-0002.parlour")), StartsWith("f5 d6 "));
    EXPECT_THAT(moves_of(saved("reversi-0003.parlour")), StartsWith("c4 e3 "));
    put_file(folder / "book", "f5\n\nf5 a1\n");
    expect_refusal(line, "line 3: action 2");
}

TEST_F(Match, AFailingProgramForfeitsAndTheMatchGoesOn) {
    for (const char* script : {"exit 1", "sleep 100", "yes"}) {
        const Ran ran = run("match go --games 2 --time 1 --grace 30 --json --seat 1 --seat",
                            {shell_script("gtp", script)});
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(Json::parse(ran.out)["forfeits"].dump(), "[0,2]");
        EXPECT_EQ(Json::parse(ran.out)["points"].dump(), "[2,0]");
        EXPECT_THAT(ran.err, AllOf(HasSubstr("Game 2: sh -c"), HasSubstr("forfeits: it ")));
    }
}

TEST_F(Match, ParlourPlaysItselfOverGtpAndGomocup) {
    for (const auto& [game, protocol] :
         {std::pair{"go", "gtp"}, {"reversi", "gtp"}, {"gomoku", "gomocup"}}) {
        const std::string engine =
            protocol + (':' + shell_word(PARLOUR_CLI)) + " engine --level 3 --seed 1 " + game;
        const Json result =
            json("match --set size=6 --games 2 --seed 1 --grace 60000 --seat random --seat",
                 {engine, game});
        EXPECT_EQ(result["forfeits"].dump(), "[0,0]") << game;
        EXPECT_GE(result["points"][1], 1) << game;
    }
}

TEST_F(Match, ResumesWithItsSeedAndPlaysOnlyWhatIsMissingOrDamaged) {
    const Json whole = json(reversi + " --games 6" + out("."));
    const std::string fourth = contents_of(folder / "reversi-0004.parlour");
    put_file(folder / "reversi-0001.parlour", contents_of(folder / "reversi-0001.parlour") + " ");
    put_file(folder / "reversi-0004.parlour", fourth.substr(0, 100));
    std::filesystem::remove(folder / "reversi-0005.parlour");

    const Ran again = run(reversi + " --games 6 --json" + out("."));
    EXPECT_EQ(Json::parse(again.out), whole);
    EXPECT_THAT(again.err, AllOf(HasSubstr("after 4 saved games"), HasSubstr("0004.damaged")));
    EXPECT_EQ(contents_of(folder / "reversi-0004.parlour"), fourth);
    EXPECT_TRUE(contents_of(folder / "reversi-0001.parlour").ends_with(' '));
    EXPECT_EQ(Json::parse(run(reversi + " --games 10 --json" + out(".")).out)["games"], 10);
    expect_refusal(reversi + " --games 6 --time 5" + out("."), "differs in its time");
}

TEST_F(Match, ShardsMergeIntoTheWholeMatch) {
    const std::string line = reversi + " --games 10 --seed 5";
    EXPECT_EQ(json(line + " --shard 1/3" + out("a"))["games"], 4);
    json(line + " --shard 2/3" + out("b"));
    EXPECT_EQ(json("merge", {folder / "a", folder / "b", folder / "a"})["missing"], 2);
    json(line + " --shard 3/3" + out("b"));
    EXPECT_EQ(json("merge", {folder / "a", folder / "b"}), json(line));
    EXPECT_EQ(json(line + " --shard 9/9")["games"], 0);

    json(reversi + " --games 2 --seed 6" + out("c"));
    expect_refusal("merge", "differ in their seed", {folder / "a", folder / "c"});
    expect_refusal("merge", "holds no match", {folder / "d"});
}

TEST_F(Match, AFolderOfTheFirstFormatStillMerges) {
    const Json result = json("merge", {source_folder() / "tests/data/matches/1"});
    EXPECT_EQ(result["games"], 2);
    EXPECT_EQ(result["forfeits"].dump(), "[0,2]");
}

TEST_F(Match, ASequentialTestStopsEarlyAtTheSameGameWhateverTheJobs) {
    const std::string line = "match four-in-a-row --games 1000 --seed 1 --sprt 0,100 --seat ";
    const Json stronger = json(line + "3 --seat random");
    EXPECT_EQ(stronger["sprt"]["accepted"], 100);
    EXPECT_LT(stronger["games"], 50);
    EXPECT_EQ(json(line + "3 --seat random --jobs 4"), stronger);
    EXPECT_EQ(json(line + "random --seat 3")["sprt"]["accepted"], 0);
}

}  // namespace
}  // namespace parlour::test
