#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>

#include "desktop/play/game_screen.h"
#include "desktop/study/study_page.h"
#include "desktop/window.h"
#include "games/asteroids/rules.h"
#include "games/light_cycles/rules.h"
#include "store/game_files.h"

namespace parlour::test {
namespace {

using Cover = desktop::Presenter::Cover;

class Arcade : public Window {
protected:
    void down(Qt::Key code) { QTest::keyPress(window().windowHandle(), code); }
    void up(Qt::Key code) { QTest::keyRelease(window().windowHandle(), code); }
    [[nodiscard]] Input order() const {
        return table().observe(0).as<asteroids::Sight>().craft.order();
    }
    [[nodiscard]] Direction next_way(Seat seat) const {
        return table().observe(0).as<light_cycles::Position>().cycle(seat).turns.next();
    }
};

TEST_F(Arcade, TheShipMovesWhileAKeyIsHeldAndTheNewestKeyWins) {
    launch_running("asteroids");
    down(Qt::Key_Left);
    EXPECT_EQ(order(), Input::left);
    down(Qt::Key_D);
    EXPECT_EQ(order(), Input::right);
    up(Qt::Key_D);
    EXPECT_EQ(order(), Input::left);
    up(Qt::Key_Left);
    EXPECT_EQ(order(), Input::stop);
}

TEST_F(Arcade, AfterAPauseTheShipObeysTheKeysAsTheyAreThen) {
    launch_running("asteroids");
    down(Qt::Key_Left);
    key(Qt::Key_P);
    up(Qt::Key_Left);
    const Observation paused = table().observe(0);
    key(Qt::Key_P);
    ASSERT_TRUE(eventually([&] { return presenter()->countdown() == 1; }));
    EXPECT_TRUE(table().observe(0) == paused);
    ASSERT_TRUE(eventually([&] { return presenter()->cover() == Cover::none; }));
    EXPECT_EQ(order(), Input::stop);

    key(Qt::Key_P);
    key(Qt::Key_P);
    down(Qt::Key_Right);
    ASSERT_TRUE(eventually([&] { return presenter()->cover() == Cover::none; }));
    EXPECT_EQ(order(), Input::right);
}

TEST_F(Arcade, TwoPeopleHoldKeysAtOnce) {
    launch_running("light-cycles --preset house --seat human --seat human");
    down(Qt::Key_W);
    down(Qt::Key_Down);
    EXPECT_EQ(next_way(0), Direction::up);
    EXPECT_EQ(next_way(1), Direction::down);
}

TEST_F(Arcade, OnePersonHasBothSetsOfKeysInEitherSeat) {
    launch_running("light-cycles --preset house --seat 1 --seat human");
    key(Qt::Key_W);
    EXPECT_EQ(next_way(1), Direction::up);
}

TEST_F(Arcade, AReboundKeyIsRememberedAndWinsOverAShortcut) {
    launch("asteroids");
    const auto rebind = [](QWidget& dialog) {
        click_button(dialog, "A");
        press(dialog, Qt::Key_P);
        // The right arrow already has a use, so the two change places.
        click_button(dialog, "Left");
        press(dialog, Qt::Key_Right);
        click_button(dialog, "OK");
    };
    answering([&] { choose({"Settings", "Keys…"}); }, {rebind});

    launch_running("asteroids");
    down(Qt::Key_A);
    EXPECT_EQ(order(), Input::stop);
    for (const Qt::Key code : {Qt::Key_P, Qt::Key_Right}) {
        down(code);
        EXPECT_EQ(order(), Input::left);
        up(code);
    }
    EXPECT_FALSE(table().paused());
}

TEST_F(Arcade, ARunIsAutosavedWhileItGoesOn) {
    launch_running("snake --preset house");
    const auto file = folder / "data/parlour/autosave/snake.parlour";
    EXPECT_TRUE(eventually([&] { return History(open_game(file)).now().tick_count() >= 180; }));
    EXPECT_FALSE(table().paused());
}

TEST_F(Arcade, AFinishedRunCanBeWatchedAgainAndFromItsTopTen) {
    launch("snake --set size=10 --set speed=15");
    key(Qt::Key_N, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return table().over() && !board().timeline().in_frames(); }));
    const Observation end = table().observe(spectator);
    const auto see_it_out = [&] {
        const auto& study = window().findChild<desktop::StudyPage*>()->study();
        EXPECT_TRUE(study.playing());
        ASSERT_TRUE(eventually([&] { return !study.playing(); }));
        EXPECT_TRUE(study.seen() == end);
        click_button(window(), "Done");
        ASSERT_TRUE(eventually([&] { return !window().findChild<desktop::StudyPage*>(); }));
    };
    answering([&] { key(Qt::Key_Return); }, {button("Watch")});
    see_it_out();

    click_button(window(), "Review");
    see_it_out();
}

TEST_F(Arcade, ATopTenNamesItsOptionsOnlyIfTheGameHasSome) {
    for (const QString game : {"snake", "asteroids"}) {
        launch(game);
        const auto look = [&](QWidget& dialog) {
            EXPECT_EQ(dialog.findChild<QComboBox*>()->isVisible(), game == "snake");
            click_button(dialog, "Close");
        };
        answering([&] { choose({"Game", "Top ten"}); }, {look});
    }
}

}  // namespace
}  // namespace parlour::test
