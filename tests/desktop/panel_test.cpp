#include <set>

#include <QTest>

#include "desktop/advice/hint_card.h"
#include "desktop/play/clock_beat.h"
#include "desktop/play/end_card.h"
#include "desktop/play/game_screen.h"
#include "desktop/play/move_list.h"
#include "desktop/play/side_panel.h"
#include "desktop/window.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Notes what is painted anywhere in the application.
class PaintLog : public QObject {
public:
    std::vector<std::string> painted;

    PaintLog() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            painted.emplace_back(watched->metaObject()->className());
        return false;
    }
};

class Panel : public Window {
protected:
    template <class Widget>
    [[nodiscard]] QRect area_of() const {
        QApplication::processEvents();
        const Widget* widget = window().findChild<Widget*>();
        return {widget->mapTo(&window(), QPoint()), widget->size()};
    }
    [[nodiscard]] bool clock_is_awaited() const {
        return window().findChild<desktop::GameScreen*>()->awaits_clocks();
    }
};

TEST_F(Panel, InASmallWindowTheBoardKeepsItsRoom) {
    launch("gomoku --seat human --seat human --window 480x640");
    EXPECT_GE(area_of<desktop::BoardWidget>().height(), 400);
    EXPECT_GT(area_of<desktop::SidePanel>().top(), area_of<desktop::BoardWidget>().bottom());
}

TEST_F(Panel, NothingOnTheEndCardIsCrushed) {
    for (const char* size : {"480x640", "720x560"}) {
        launch(QString("gomoku --seat human --seat human --window %1").arg(size));
        click("a1 b1 a2 b2 a3 b3 a4 b4 a5");
        const auto* card = window().findChild<desktop::EndCard*>();
        EXPECT_TRUE(eventually([&] {
            return card->isVisible() && card->height() >= card->heightForWidth(card->width()) &&
                   card->visibleRegion() == QRegion(card->rect());
        })) << size;
    }
}

TEST_F(Panel, TheMovesNeverSlideUnderAHint) {
    launch("filler --set players=4 --window 720x560");
    key(Qt::Key_H);
    ASSERT_TRUE(eventually([&] { return label("hint").size() > 20; }));
    QApplication::processEvents();
    EXPECT_GT(area_of<desktop::MoveList>().top(), area_of<desktop::HintCard>().bottom());
}

TEST_F(Panel, InAHugeWindowItGrowsAndStaysByTheBoard) {
    launch("gomoku --window 1000x700");
    const QRect usual = area_of<desktop::SidePanel>();
    window().resize(3840, 2160);
    EXPECT_GT(area_of<desktop::SidePanel>().width(), 1.5 * usual.width());
    EXPECT_LT(area_of<desktop::BoardWidget>().width(), 1.2 * board().height());
    window().resize(1000, 700);
    EXPECT_EQ(area_of<desktop::SidePanel>(), usual);
}

TEST_F(Panel, ARunThatEndsIsNoDefeatAndMayBeARecord) {
    const GameModel& snake = find_game("snake").model;
    launch_running("snake --set size=10 --set speed=12");
    ASSERT_TRUE(window().user_data().top_tens().enter(snake, table().options(), {.points = 1}, {}));
    ASSERT_TRUE(eventually([&] { return window().findChild<desktop::EndCard*>()->isVisible(); }));
    EXPECT_THAT(text_in(window()),
                AllOf(HasSubstr("Game over"), HasSubstr("A new record!"), Not(HasSubstr("lose"))));
}

TEST_F(Panel, IdleOnlyTheClockIsPainted) {
    launch("gomoku --seat human --seat human");
    QTest::qWait(100);
    const PaintLog log;
    ASSERT_TRUE(eventually([&] { return !log.painted.empty(); }));
    EXPECT_THAT(log.painted, AllOf(testing::Contains("parlour::desktop::SeatRow").Times(1),
                                   Not(testing::Contains("parlour::desktop::BoardWidget")),
                                   Not(testing::Contains("QLabel"))));
}

TEST_F(Panel, AStoppedClockWakesNothing) {
    launch("gomoku --seat human --seat human");
    EXPECT_TRUE(clock_is_awaited());
    key(Qt::Key_P);
    EXPECT_FALSE(clock_is_awaited());

    launch("minesweeper --seed 1");  // Its clock starts with the first move.
    ASSERT_TRUE(eventually([&] { return !clock_is_awaited(); }));
    const PaintLog log;
    QTest::qWait(250);
    EXPECT_THAT(log.painted, IsEmpty());
    click("e5");
    EXPECT_TRUE(eventually([&] { return text_in(window()).find("0:01") != std::string::npos; }));
}

TEST_F(Panel, TheNewGameDialogsFieldsLineUp) {
    launch("gomoku");
    answering([&] { choose({"Game", "Options…"}); }, {[](QWidget& dialog) {
                  std::set<int> edges;
                  for (const QWidget* field : dialog.findChildren<QWidget*>()) {
                      if (field->objectName() == "size" || field->objectName() == "time-limit" ||
                          field->accessibleName() == "Player in seat 1") {
                          edges.insert(field->mapTo(&dialog, QPoint()).x());
                      }
                  }
                  EXPECT_EQ(edges.size(), 1);
              }});
}

TEST(ClockBeat, ItWaitsForTheNextSecondOfEitherClockOrForTheFlag) {
    Record record = played("gomoku", "", "").record();
    record.players = {Player{}, Player{}};
    set_time_limit(record, parse_time_limit("1500ms"));
    Duration now{};
    Table table(record, {.clock = [&now] { return now; }});
    table.resume();
    const auto wait_at = [&](int ms) {
        now = Duration(ms);
        return static_cast<double>(desktop::until_clocks_change(table).value().count());
    };
    EXPECT_NEAR(wait_at(100), 400, 5);
    EXPECT_NEAR(wait_at(700), 300, 5);
    EXPECT_LT(wait_at(1600), 50);
}

}  // namespace
}  // namespace parlour::test
