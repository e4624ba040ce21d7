#include "store/top_tens.h"

#include <gmock/gmock.h>

#include "store/database.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Lists : public testing::Test {
protected:
    [[nodiscard]] std::optional<ScoreId> enter(Duration time, std::int64_t points = 0) const {
        return lists.enter(game, house, {.points = points}, time);
    }
    [[nodiscard]] std::vector<Duration> times(const std::optional<Options>& options) const {
        std::vector<Duration> all;
        for (const Score& score : lists.best(game, options)) all.push_back(score.time);
        return all;
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / "scores.sqlite";
    TopTens lists{folder.path()};
    const GameModel& game = find_game("minesweeper").model;
    Options house = game.options.resolve();
    Options expert = game.options.resolve({}, "expert");
};

TEST_F(Lists, KeepTheTenBestAndATieGoesToTheEarlier) {
    for (int seconds = 10; seconds >= 1; --seconds) ASSERT_TRUE(enter(1s * seconds));
    EXPECT_FALSE(enter(10s));
    EXPECT_TRUE(enter(2500ms));
    EXPECT_THAT(times(house), ElementsAre(1s, 2s, 2500ms, 3s, 4s, 5s, 6s, 7s, 8s, 9s));
}

TEST_F(Lists, PointsComeBeforeTime) {
    ASSERT_TRUE(enter(1s, 5));
    ASSERT_TRUE(enter(9s, 6));
    EXPECT_THAT(times(house), ElementsAre(9s, 1s));
}

TEST_F(Lists, EachSetOfOptionsHasItsOwnAndOneJoinsThem) {
    ASSERT_TRUE(enter(5s));
    ASSERT_TRUE(lists.enter(game, expert, {}, 3s));
    EXPECT_THAT(times(house), ElementsAre(5s));
    EXPECT_THAT(times(std::nullopt), ElementsAre(3s, 5s));
    EXPECT_THAT(lists.option_sets(game), ElementsAre(expert, house));
    EXPECT_THAT(lists.best(find_game("bomber").model, std::nullopt), IsEmpty());
}

TEST_F(Lists, ANameStaysText) {
    const std::string name = "O'Neil \"; -- <b>{0}</b>";
    lists.set_name(enter(1s).value(), name);
    ASSERT_TRUE(enter(2s));
    EXPECT_EQ(lists.best(game, house).at(0).name, name);
    EXPECT_EQ(lists.last_name(), name);
}

TEST_F(Lists, VersionOneOpensWhole) {
    std::filesystem::copy_file(source_folder() / "tests/data/scores/1.sqlite", file);
    const std::vector<Score> scores = lists.best(game, std::nullopt);
    ASSERT_EQ(scores.size(), 2U);
    EXPECT_EQ(scores[0].name, "Zoë");
    EXPECT_EQ(scores[0].time, 12'340ms);
    EXPECT_THAT(scores[0].date, testing::StartsWith("2026-12-2"));
    EXPECT_EQ(scores[1].options, expert);
    EXPECT_TRUE(enter(1s));
}

TEST_F(Lists, ADamagedFileIsKeptAsideAndANewOneBegun) {
    put_file(file, std::string(4096, 'x'));
    EXPECT_THAT(error_of([&] { std::ignore = times(house); }), HasSubstr("scores.damaged.sqlite"));
    EXPECT_EQ(contents_of(folder / "scores.damaged.sqlite"), std::string(4096, 'x'));
    EXPECT_TRUE(enter(1s));
}

TEST_F(Lists, ANewerFileIsLeftAlone) {
    Database(file).run("PRAGMA user_version = 2");
    const std::string before = contents_of(file);
    EXPECT_THAT(error_of([&] { std::ignore = enter(1s); }), HasSubstr("from a newer Parlour"));
    EXPECT_EQ(contents_of(file), before);
}

}  // namespace
}  // namespace parlour::test
