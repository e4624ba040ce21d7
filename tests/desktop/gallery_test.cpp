#include "desktop/gallery/gallery.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QTest>

#include "desktop/gallery/game_card.h"
#include "desktop/gallery/game_search.h"
#include "desktop/language/language.h"
#include "desktop/window.h"
#include "store/system.h"

namespace parlour::test {
namespace {

using desktop::GameCard;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Gallery : public Window {
protected:
    /// The ids of the cards on show that pass the test, as they are read.
    [[nodiscard]] std::vector<std::string> cards(bool (GameCard::*test)() const = nullptr) const {
        QApplication::processEvents();
        auto all = window().findChildren<GameCard*>();
        std::ranges::sort(all, {}, [](GameCard* card) { return std::pair(card->y(), card->x()); });
        std::vector<std::string> ids;
        for (const GameCard* card : all) {
            if (card->isVisible() && (!test || (card->*test)()))
                ids.emplace_back(card->game().model.id);
        }
        return ids;
    }
    void type(const QString& text) {
        for (const QChar letter : text) QTest::keyClick(window().windowHandle(), letter.toLatin1());
    }
    [[nodiscard]] std::string_view game() const { return table().game().id; }
};

TEST_F(Gallery, TheFirstMoveIsTwoClicksAway) {
    launch();
    click_button(window(), "Gomoku");
    click("j10");
    EXPECT_EQ(moves().at(0), "j10");
}

TEST_F(Gallery, TypingSearchesAndEnterPlaysTheBestMatch) {
    launch();
    type("GO");
    EXPECT_THAT(cards(), ElementsAre("go", "gomoku", "prisoner-go", "labyrinth"));
    key(Qt::Key_Return);
    EXPECT_EQ(game(), "go");
    key(Qt::Key_G, Qt::ControlModifier);
    EXPECT_THAT(cards(), SizeIs(catalog().size()));
    EXPECT_EQ(window().current_game().id, "go");
}

TEST_F(Gallery, TheMenusSuitTheCurrentCardHoweverItIsReached) {
    launch();
    const QMenu& coach = *item_of(*window().menuBar(), "Coach").menu();
    const auto offered = [&] {
        return std::array{item_of(coach, "Learn to play").isEnabled(),
                          item_of(coach, "Daily puzzle").isEnabled(),
                          item_of(coach, "Set up a position").isEnabled()};
    };
    EXPECT_THAT(offered(), testing::Each(true));
    key(Qt::Key_End);
    EXPECT_THAT(offered(), testing::Each(false));
    type("reversi");
    EXPECT_THAT(offered(), testing::Each(true));
    key(Qt::Key_Escape);
    click_button(window(), "Arcade");
    EXPECT_THAT(offered(), testing::Each(false));
}

TEST_F(Gallery, ASearchThatFindsNothingSaysSo) {
    launch();
    type("ph zz");  // The first two are shortcuts in a game.
    EXPECT_EQ(window().findChild<QLineEdit*>("search")->text(), "ph zz");
    EXPECT_THAT(cards(), IsEmpty());
    EXPECT_THAT(text_in(window()), HasSubstr("No game matches"));
    key(Qt::Key_Return);
    EXPECT_EQ(presenter(), nullptr);
    key(Qt::Key_Escape);
    EXPECT_THAT(cards(), SizeIs(catalog().size()));
    key(Qt::Key_Right);
    key(Qt::Key_Return);
    EXPECT_NE(presenter(), nullptr);
}

TEST_F(Gallery, GroupsWorkByMouseAndByKeyboard) {
    launch();
    click_button(window(), "Duels");
    EXPECT_THAT(cards(), ElementsAre("tanks", "robot-pigs", "assembly-line"));
    key(Qt::Key_Backtab, Qt::ShiftModifier);
    key(Qt::Key_Right);
    EXPECT_THAT(cards(), ElementsAre("minesweeper"));
    key(Qt::Key_Tab);
    key(Qt::Key_Return);
    ASSERT_NE(presenter(), nullptr);
    EXPECT_EQ(game(), "minesweeper");
}

TEST_F(Gallery, OnlyUnfinishedGamesOfferToContinue) {
    launch("reversi --seat human --seat human --moves d3");
    launch("gomoku --seat human --seat human --moves \"a1 b1 a2 b2 a3 b3 a4 b4 a5\"");
    launch("morris");
    put_file(data_folder() / "autosave/go.parlour", "{");
    launch("stealth --seat 1");
    launch("minesweeper --seed 1 --moves e5");
    key(Qt::Key_G, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return cards(&GameCard::unfinished).size() == 2; }));
    EXPECT_EQ(contents_of(data_folder() / "autosave/go.parlour"), "{");
    click_button(window(), "Unfinished");
    EXPECT_THAT(cards(), ElementsAre("reversi", "minesweeper"));
    click_button(window(), "Reversi");
    EXPECT_THAT(moves(), ElementsAre("d3"));
}

TEST_F(Gallery, ItCostsNothingThatIsNotSeen) {
    launch("gomoku");
    EXPECT_EQ(window().findChild<desktop::Gallery*>(), nullptr);

    key(Qt::Key_G, Qt::ControlModifier);
    const auto pictures = [&] {
        return std::ranges::count_if(window().findChildren<GameCard*>(), &GameCard::has_picture);
    };
    ASSERT_TRUE(eventually([&] { return cards(&GameCard::picture_allowed) == cards(); }));
    EXPECT_EQ(pictures(), 12);
    key(Qt::Key_End);
    EXPECT_EQ(cards(&GameCard::has_picture).back(), "stealth");
    key(Qt::Key_Return);
    EXPECT_EQ(pictures(), 0);
}

TEST_F(Gallery, ItsFirstFrameWaitsForNoPictureAndNoAutosave) {
    launch("reversi --seat human --seat human --moves d3");
    desktop::Gallery gallery(window().user_data().autosaves());
    gallery.resize(gallery.sizeHint());
    std::ignore = gallery.grab();
    const auto all = gallery.findChildren<GameCard*>();
    EXPECT_EQ(std::ranges::count_if(all, &GameCard::has_picture), 0);
    EXPECT_EQ(std::ranges::count_if(all, &GameCard::unfinished), 0);
}

TEST(GameSearch, ItKnowsBothLanguagesAndIgnoresCaseAndAccents) {
    desktop::use_language("hu");
    const desktop::Games games{&find_game("morris"), &find_game("four-in-a-row")};
    for (const char* query : {"AMOBA", "potyogós", " row  four", "discs drop"})
        EXPECT_THAT(desktop::search_games(games, query), ElementsAre(games[1])) << query;
    EXPECT_THAT(desktop::search_games(games, "nine mens"), ElementsAre(games[0]));
    desktop::use_language("");
    EXPECT_EQ(desktop::folded("Łódź, ЁЖ, Cœur"), "lodz, еж, coeur");
}

}  // namespace
}  // namespace parlour::test
