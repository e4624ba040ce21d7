#include "support/every_game.h"

#include "desktop/window.h"

namespace parlour::test {
namespace {

class AnyWindow : public Window, public testing::WithParamInterface<std::string> {
protected:
    void press_something(Random& random) {
        constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,      Qt::Key_Right,
                                  Qt::Key_Space,  Qt::Key_Return, Qt::Key_Backspace, Qt::Key_1,
                                  Qt::Key_Escape, Qt::Key_3,      Qt::Key_R,         Qt::Key_F};
        const auto& targets = board().timeline().scene().targets;
        const int roll = random.below(20);
        if (roll == 0)
            return key(random.pick(std::array{Qt::Key_Z, Qt::Key_Y}), Qt::ControlModifier);
        if (roll < 8 || targets.empty()) return key(random.pick(keys));
        const QPointF place = board().viewport().to_logical(random.pick(targets).box.centre());
        click_at(board(), place.toPoint(), roll == 8 ? Qt::RightButton : Qt::LeftButton);
    }
};

TEST_P(AnyWindow, ANoviceMakesMovesAndFindsThemThereNextTime) {
    const GameModel& game = find_game(GetParam()).model;
    const int seats = game.seat_count(game.options.resolve());
    launch(QString::fromStdString(GetParam()) + " --seed 1" +
           QString(" --seat human").repeated(seats));
    ASSERT_TRUE(eventually([&] { return !table().paused(); }));
    Random random(1);
    for (int presses = 0; presses < 80 || table().record().tree.size() < 3; ++presses) {
        ASSERT_LT(presses, 2000) << "no move was made";
        if (table().over()) break;
        press_something(random);
        ASSERT_NE(label("status"), "");
    }
    key(Qt::Key_P, Qt::ControlModifier);
    const Observation before = table().observe(spectator);
    key(Qt::Key_Q, Qt::ControlModifier);
    launch();
    EXPECT_EQ(table().observe(spectator), before);
    EXPECT_EQ(label("news"), "");
}

FOR_EVERY_GAME(AnyWindow);
FOR_EVERY_EXAMPLE(AnyWindow);

}  // namespace
}  // namespace parlour::test
