#include <gmock/gmock.h>

#include "core/text.h"
#include "store/database.h"
#include "store/history/csv.h"
#include "store/history/wording.h"
#include "support/files.h"
#include "support/games.h"
#include "table/move_text.h"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using namespace history;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Kept : public testing::Test {
protected:
    /// Four in a row, for the first seat: `w`, `d` or `l`, or `h` for a win with help.
    Record ending(char result, int level = 2, Duration time = 9s) {
        Record start = record_of("four-in-a-row", "", ++seed);
        start.players[1] = Player::computer(level);
        start.helped = result == 'h';
        History game(start);
        game.take({.text = "1", .thought = time});
        if (result == 'd') {
            game.take({.kind = Step::Kind::agreed_draw});
        } else {
            play_moves(game, result == 'l' ? "2 resign" : "2 1 2 1 2 1");
        }
        return game.record();
    }
    void keep(std::string_view results, int level = 2) {
        std::vector<Record> records;
        for (const char result : results) records.push_back(ending(result, level));
        archive.keep_all(records);
    }
    [[nodiscard]] Statistics statistics() const { return archive.statistics("four-in-a-row"); }
    [[nodiscard]] Entry newest() const { return archive.list("", 1).at(0); }

    ScratchFolder folder;
    std::filesystem::path file = folder / "history.sqlite";
    Archive archive{folder.path()};
    Seed seed = 0;
};

TEST_F(Kept, OnlyFinishedGamesWithAPerson) {
    archive.keep(played("four-in-a-row", "", "1 2").record());
    Record between_computers = ending('w');
    between_computers.players[0] = Player::computer(1);
    archive.keep(between_computers);
    EXPECT_THAT(archive.list("", 5), IsEmpty());
    EXPECT_EQ(archive.statistics("").totals, Totals{});
    EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(Kept, AGameReopensWholeButIsNotRankedAgain) {
    const Record game = ending('w', 3, 12s);
    archive.keep(game);
    EXPECT_EQ(newest().result, Result::win);
    EXPECT_EQ(newest().level.computer(), 3);
    EXPECT_EQ(newest().time, 12s);
    EXPECT_EQ(newest().moves, 7);
    EXPECT_EQ(archive.record_of(newest().id).tree, game.tree);
    EXPECT_FALSE(archive.record_of(newest().id).fresh);
}

TEST_F(Kept, ResultsAndStreaksAddUpByGameAndLevel) {
    keep("wwwl", 2);
    keep("wd", 1);
    keep("whw", 2);
    archive.keep(played("gomoku", "", "resign").record());
    const Totals all = statistics().totals;
    EXPECT_THAT((std::array{all.games, all.wins, all.draws, all.losses, all.helped}),
                ElementsAre(9, 7, 1, 1, 1));
    EXPECT_EQ(all.streak, 2);
    EXPECT_EQ(all.best_streak, 3);
    EXPECT_EQ(all.percent_won(), 78);
    const auto levels = statistics().parts;
    ASSERT_EQ(levels.size(), 2U);
    EXPECT_EQ(levels[0].level->computer(), 1);
    EXPECT_EQ(levels[0].totals.streak, 0);
    EXPECT_EQ(levels[1].totals.wins, 6);
    const Statistics together = archive.statistics("");
    EXPECT_EQ(together.totals.losses, 2);
    ASSERT_EQ(together.parts.size(), 2U);
    EXPECT_EQ(together.parts[0].game, "gomoku");
    EXPECT_EQ(together.parts[1].totals, all);
}

TEST_F(Kept, TheBestTimeIsAWinOnANewBoardWithoutHelp) {
    Record known = ending('w', 2, 3s);
    known.fresh = false;
    archive.keep_all(std::array{ending('l', 2, 1s), ending('h', 2, 2s), known, ending('w', 2, 8s),
                                ending('w', 2, 5s), ending('w', 2, 6s)});
    EXPECT_EQ(statistics().parts.at(0).totals.best.value().time, 5s);
}

TEST_F(Kept, OnlyAGamesFirstEndingCounts) {
    const Record lost = ending('l');
    archive.keep(lost);
    archive.keep(archive.record_of(newest().id));
    EXPECT_EQ(statistics().totals.kept, 1);

    History again(lost);
    again.go_to(2);
    play_moves(again, "1 2 1 2 1");
    archive.keep(again.record());
    EXPECT_TRUE(newest().practice);
    EXPECT_EQ(newest().result, Result::win);
    const Totals totals = statistics().totals;
    EXPECT_THAT((std::array{totals.kept, totals.games, totals.wins, totals.losses}),
                ElementsAre(2, 1, 0, 1));
    EXPECT_FALSE(totals.best);
}

TEST_F(Kept, SetUpPositionsAndHelpOnAKnownBoardArePractice) {
    History edited(record_of("gomoku"));
    edited.take({.kind = Step::Kind::edit, .text = "x:a1 x:a2 x:a3 x:a4"});
    play_moves(edited, "a5");
    Record borrowed = ending('h');
    borrowed.fresh = false;
    archive.keep_all(std::array{edited.record(), borrowed});
    EXPECT_EQ(archive.statistics("").totals.kept, 2);
    EXPECT_EQ(archive.statistics("").totals.games, 0);
}

TEST_F(Kept, TheResultIsThePersonsWhoeverTheOpponentIs) {
    Record game = ending('w');
    game.players = {{.kind = Player::Kind::remote, .name = "Bo"}, {}};
    EXPECT_EQ(entry_for(game)->result, Result::loss);
    EXPECT_EQ(entry_for(game)->level.word(), "remote");
    EXPECT_EQ(english(opponent_text(*entry_for(game))), "Bo");
    game.players = {{.name = "Ada"}, {}};
    archive.keep(game);
    EXPECT_EQ(english(result_text(newest())), "Ada wins");
    EXPECT_EQ(statistics().totals.games, 1);
    EXPECT_FALSE(statistics().totals.percent_won());
}

TEST_F(Kept, ScoredRunsAreNeitherWonNorLost) {
    for (const Seed run : {1, 2}) archive.keep(played("snake", "", "resign", run).record());
    archive.keep(played("minesweeper", "width=9 height=9", "resign").record());
    const Statistics snake = archive.statistics("snake");
    EXPECT_EQ(snake.totals.losses, 0);
    EXPECT_EQ(snake.progress.measure, Progress::Measure::points);
    EXPECT_EQ(snake.progress.points.size(), 2U);
    EXPECT_THAT(english(best_text("snake", snake.totals.best.value())), HasSubstr("Length"));
    EXPECT_EQ(newest().result, Result::loss);
    EXPECT_EQ(english(opponent_text(newest())), "Beginner");
}

TEST_F(Kept, DeletingLeavesWhatWouldHaveBeenWithoutTheGame) {
    keep("wwlw");
    archive.keep(ending('w', 3, 1s));
    const auto entries = archive.list("", 9);
    archive.remove(entries[0].id);
    archive.remove(entries[2].id);
    archive.remove(entries[2].id);
    for (const char* game : {"", "four-in-a-row"}) {
        const Statistics left = archive.statistics(game);
        EXPECT_EQ(left.totals.best_streak, 3);
        EXPECT_EQ(left.totals.best.value().time, 9s);
        ASSERT_EQ(left.parts.size(), 1U);
        EXPECT_EQ(left.parts[0].totals, left.totals);
    }
    EXPECT_THAT(error_of([&] { std::ignore = archive.record_of(entries[0].id); }),
                HasSubstr("no longer kept"));
}

TEST_F(Kept, TheNextLevelFollowsTheLastFiveGames) {
    const auto after = [&](std::string_view results, int level) {
        keep(results, level);
        return statistics().next_level.value().level;
    };
    EXPECT_EQ(after("wwhhl", 2), 2);
    EXPECT_EQ(after("www", 2), 3);
    EXPECT_EQ(after("lll", 3), 3);
    EXPECT_EQ(after("l", 3), 2);
    EXPECT_EQ(after("lllll", 1), 1);
    EXPECT_EQ(after("wwwww", 6), 6);
}

TEST_F(Kept, ProgressIsTheShareOfTheLastTenGames) {
    keep(std::string(110, 'l') + "wwwd");
    const auto points = statistics().progress.points;
    ASSERT_EQ(std::ssize(points), Progress::most_games);
    EXPECT_EQ(points.front().value, 0);
    EXPECT_EQ(points.back().value, 35);
    EXPECT_EQ(points.back().result, Result::draw);
}

TEST_F(Kept, AListGoesOnWhereItStopped) {
    keep("wdl");
    archive.keep(played("gomoku", "", "resign").record());
    const auto first = archive.list("four-in-a-row", 2);
    ASSERT_EQ(first.size(), 2U);
    EXPECT_EQ(first[0].result, Result::loss);
    const auto rest = archive.list("four-in-a-row", 2, first.back().id);
    ASSERT_EQ(rest.size(), 1U);
    EXPECT_EQ(rest[0].result, Result::win);
}

TEST_F(Kept, NamesStayTextInASpreadsheet) {
    for (const auto& [name, field] : {std::pair("=1+1", R"("'=1+1")"),
                                      {"+1", R"("'+1")"},
                                      {"-1", R"("'-1")"},
                                      {"@SUM(A1)", "\"'@SUM(A1)\""},
                                      {"007", R"("'007")"},
                                      {"＝1", R"("'＝1")"},
                                      {R"(Zoë "Z", O;=1)", R"("Zoë ""Z"", O;=1")"},
                                      {"Émile", R"("Émile")"}}) {
        Record game = ending('w', 2, 1500ms);
        game.players[0].name = name;
        archive.keep(game);
        export_csv(archive, "", folder / "all.csv");
        const std::string text = contents_of(folder / "all.csv");
        EXPECT_EQ(
            split(text, '\n').at(1).substr(19),
            R"(,four-in-a-row,"width=7 height=6 vertical=true",2,win,1.500,7,0,false,false,1,)" +
                std::string(field) + ",\"Parlour level 2\",,\r");
    }
    EXPECT_EQ(export_csv(archive, "gomoku", folder / "none.csv"), 0);
    EXPECT_THAT(error_of([&] { export_csv(archive, "", folder / "no" / "such.csv"); }),
                HasSubstr("such.csv"));
}

TEST_F(Kept, TwoProgramsKeepGamesAtOnce) {
    std::array<std::vector<Record>, 2> games;
    for (int index = 0; index < 10; ++index) games[index % 2].push_back(ending('w'));
    run_at_once(2, [&](int program) {
        for (const Record& game : games[program]) {
            EXPECT_EQ(error_of([&] { Archive(folder.path()).keep(game); }), "");
        }
    });
    EXPECT_EQ(statistics().totals.streak, 10);
    EXPECT_EQ(archive.list("", 99).size(), 10U);
}

TEST_F(Kept, VersionOneOpensWhole) {
    std::filesystem::copy_file(source_folder() / "tests/data/history/1.sqlite", file);
    const auto entries = archive.list("", 99);
    ASSERT_EQ(entries.size(), 3U);
    for (const Entry& entry : entries)
        EXPECT_TRUE(History(archive.record_of(entry.id)).now().over());
    EXPECT_EQ(entries[0].level.board, "width=9 height=9 mines=10 no-guess=false");
    EXPECT_EQ(english(result_text(entries[1])), "Player 2 wins");
    EXPECT_EQ(entries[2].level.computer(), 3);
    EXPECT_EQ(entries[2].result, Result::win);
    keep("w", 3);
    EXPECT_EQ(statistics().totals.streak, 2);
}

TEST_F(Kept, ADamagedFileIsKeptAsideAndANewerOneLeftAlone) {
    put_file(file, std::string(4096, 'x'));
    EXPECT_THAT(error_of([&] { keep("w"); }), HasSubstr("history.damaged.sqlite"));
    keep("w");
    Database(file).run("PRAGMA user_version = 2");
    const std::string before = contents_of(file);
    EXPECT_THAT(error_of([&] { keep("w"); }), HasSubstr("from a newer Parlour"));
    EXPECT_EQ(contents_of(file), before);
}

}  // namespace
}  // namespace parlour::test
