#include "store/autosaves.h"

#include <gmock/gmock.h>

#include "store/game_files.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

class Autosaving : public testing::Test {
protected:
    /// As if in a Parlour of its own.
    [[nodiscard]] Autosave parlour() {
        const Tell tell = [this](const Message& news) { told += english(news); };
        return {Autosaves(folder.path()), find_game("gomoku").model, {tell, tell}};
    }
    [[nodiscard]] static Record after(const char* moves) {
        return played("gomoku", "", moves).record();
    }

    ScratchFolder folder;
    std::string told;
};

TEST_F(Autosaving, AnOpenedFileIsNeverRankedButAnAutosaveIs) {
    parlour().keep(record_of("gomoku"));
    EXPECT_TRUE(parlour().take_up()->fresh);
    EXPECT_FALSE(open_game(folder / "gomoku.parlour").fresh);
}

TEST_F(Autosaving, EachDamagedOneIsKeptAside) {
    for (const char* text : {"{\"first", "{\"second"}) {
        put_file(folder / "gomoku.parlour", text);
        EXPECT_FALSE(parlour().take_up());
    }
    EXPECT_THAT(told, testing::ContainsRegex("cut short.*is kept as.*cut short.*is kept as"));
    EXPECT_EQ(contents_of(folder / "gomoku.damaged.parlour"), "{\"first");
    EXPECT_EQ(contents_of(folder / "gomoku.damaged-2.parlour"), "{\"second");
}

TEST_F(Autosaving, AGameIsTakenUpByOneParlourAtATime) {
    parlour().keep(after("h8"));
    Autosave first = parlour();
    ASSERT_TRUE(first.take_up());
    EXPECT_FALSE(parlour().take_up());
    first.keep(after("h8 h9"));
    EXPECT_FALSE(parlour().take_up());
    first.let_go();
    EXPECT_EQ(parlour().take_up()->tree.size(), 3);
}

TEST_F(Autosaving, AGameUnderWayComesBeforeALaterOneThatIsNot) {
    Autosave first = parlour();
    first.keep(record_of("gomoku"));
    parlour().keep(after("h8"));
    first.keep(record_of("gomoku"));
    first.let_go();
    EXPECT_EQ(parlour().take_up()->tree.size(), 2);
}

TEST_F(Autosaving, TheNextWriteRemovesWhatAKillHasLeft) {
    put_file(folder / ".parlour-writing", "{\"half");
    parlour().keep(after("h8"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace parlour::test
