#include "store/finished_games.h"

#include <gmock/gmock.h>

#include "store/history/archive.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

class Finishing : public testing::Test {
protected:
    [[nodiscard]] FinishedGames parlour() {
        return {folder.path(), [this](const Message& news) { told += english(news); }};
    }
    [[nodiscard]] static Record ranked_win(Seed seed) {
        Record record = played("minesweeper", "width=5 height=5 mines=16", "c3").record();
        record.start.seed = seed;
        return record;
    }
    [[nodiscard]] std::vector<Score> scores() const {
        return TopTens(folder.path()).best(find_game("minesweeper").model, std::nullopt);
    }

    ScratchFolder folder;
    history::Archive archive{folder.path()};
    std::string told;
};

TEST_F(Finishing, AGameThatEndsAgainAfterAKillIsEnteredOnce) {
    Record record = ranked_win(1);
    for (int run = 0; run < 2; ++run) {
        parlour().add(record);
        parlour().enter();
        record.tree.step(1).thought += Duration(100);
    }
    EXPECT_EQ(archive.list("", 10).size(), 1U);
    EXPECT_EQ(scores().size(), 1U);
    EXPECT_TRUE(parlour().score_of(record));
    EXPECT_FALSE(parlour().score_of(ranked_win(2)));
    EXPECT_EQ(told, "");
}

TEST_F(Finishing, ADeletedGameDoesNotComeBack) {
    parlour().add(ranked_win(1));
    parlour().enter();
    archive.remove(archive.list("", 1).at(0).id);
    parlour().enter();
    EXPECT_TRUE(archive.list("", 1).empty());
}

TEST_F(Finishing, AGameThatHasWaitedKeepsItsKindOfOpponent) {
    for (const auto& [kind, word] :
         {std::pair(Player::Kind::remote, "remote"), {Player::Kind::engine, "engine"}}) {
        Record record = played("gomoku", "", "a1 b1 a2 b2 a3 b3 a4 b4 a5").record();
        record.start.seed = static_cast<Seed>(kind);
        record.players = {Player{}, Player{kind}};
        parlour().add(record);
        parlour().enter();
        EXPECT_EQ(archive.list("", 1).at(0).level.word(), word);
    }
}

TEST_F(Finishing, DamageAnywhereInADatabaseIsAtWorstAnError) {
    for (Seed seed = 1; seed <= 3; ++seed) parlour().add(ranked_win(seed));
    parlour().enter();
    int errors = 0;
    for (const char* name : {"history.sqlite", "scores.sqlite"}) {
        const std::string sound = contents_of(folder / name);
        constexpr std::size_t page = 4096;
        // Rows lie at the end of a page, and each begins with the types of its values.
        for (std::size_t at = page; at < sound.size(); ++at) {
            if (at % page < page - 200 || sound[at] == 0 || sound[at] > '0') continue;
            std::string damaged = sound;
            damaged[at] = 0;
            put_file(folder / name, damaged);
            try {
                std::ignore = archive.statistics("minesweeper");
                std::ignore = archive.list("", 10);
                std::ignore = scores();
            } catch (const Error&) {
                ++errors;
            }
        }
        put_file(folder / name, sound);
    }
    EXPECT_GT(errors, 0);
}

}  // namespace
}  // namespace parlour::test
