#include "desktop/study/study.h"

#include <QClipboard>
#include <QLayout>
#include <QListView>
#include <QSlider>
#include <QTabBar>
#include <QTest>

#include "desktop/study/chances_graph.h"
#include "desktop/study/study_page.h"
#include "desktop/window.h"
#include "store/game_files.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using desktop::Analysis;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

/// The eighth move misses a win, and the ninth wins.
constexpr const char* short_game =
    "four-in-a-row --seat human --seat human --moves \"4 1 2 1 2 1 2 7 2\"";
constexpr const char* lesson =
    "(;SZ[9]RE[B+R];B[ee]TR[ee]LB[aa:<i>](;W[cc];B[gc])(;W[gg]C[Or here];B[cg]))";

class Study : public Window {
protected:
    void review() { key(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier); }
    void review_file(const std::string& name) {
        launch(QString::fromStdString((folder / name).string()));
        review();
    }

    [[nodiscard]] desktop::StudyPage& page() const {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
        auto* found = window().findChild<desktop::StudyPage*>();
        if (!found) throw std::runtime_error("No study is open");
        return *found;
    }
    [[nodiscard]] const desktop::StudyPresenter& study() const { return page().study(); }
    [[nodiscard]] const Replay& replay() const { return study().replay(); }
    [[nodiscard]] desktop::BoardWidget& own_board() const {
        return *page().findChild<desktop::BoardWidget*>();
    }

    void click_named(const QString& name) {
        for (QAbstractButton* button : page().findChildren<QAbstractButton*>()) {
            if (button->accessibleName() == name) return click_at(*button, button->rect().center());
        }
        ADD_FAILURE() << "There is no button " << name.toStdString();
    }
    void click_place(std::string_view name) {
        const auto places = study().game().view.places(study().seen(), {});
        const auto place = std::ranges::find(places, name, &scene::Place::name);
        ASSERT_NE(place, places.end());
        click_at(own_board(), own_board().viewport().to_logical(place->box.centre()).toPoint());
    }
    [[nodiscard]] std::vector<std::string> labels_on_board() const {
        std::vector<std::string> labels;
        for (const scene::Item& item : own_board().marks()) {
            if (const auto* label = std::get_if<scene::Label>(&item.look))
                labels.push_back(english(label->text));
        }
        return labels;
    }
    /// Once the first pass has seen the game out, the rest is not worth waiting for.
    void await_verdicts() {
        ASSERT_TRUE(
            eventually([&] { return study().analysis().move_to(replay().length()) != nullptr; }));
        if (study().analysis().phase() == Analysis::Phase::running) click_button(page(), "Cancel");
    }
};

class AnyStudy : public Study, public testing::WithParamInterface<std::string> {};

TEST_P(AnyStudy, IsSteppedAndPlayedThroughAndThenPlayedOn) {
    History history(record_of(GetParam()));
    const bool real_time = history.record().game->pace == Pace::real_time;
    const Observation start = history.now().observe(spectator);
    Random random(1);
    play_randomly(history, real_time ? 40 : 6, random);
    while (!history.now().over()) {
        history.take({.kind = Step::Kind::resignation, .seat = history.now().to_move().first()});
    }
    save_game(history.record(), folder / "game.parlour");
    review_file("game.parlour");
    const auto board_shows = [&](const Observation& seen) {
        own_board().timeline().skip();
        return replay().observe() == seen &&
               own_board().timeline().scene() == study().game().view.draw(study().seen(), {});
    };

    key(Qt::Key_End);
    EXPECT_TRUE(board_shows(history.now().observe(spectator)));
    key(Qt::Key_Home);
    EXPECT_TRUE(real_time || board_shows(start));
    key(Qt::Key_Right);
    click_named("Next");
    key(Qt::Key_Left);
    const int stepped = replay().position();
    EXPECT_EQ(stepped, real_time ? 6 : 1);

    own_board().timeline().skip();
    key(Qt::Key_Space);
    ASSERT_TRUE(eventually([&] { return replay().position() > stepped; }));
    EXPECT_FALSE(page().grab().isNull());
    click_named("To the start");
    EXPECT_FALSE(study().playing());

    click_button(page(), "Try again from here");
    EXPECT_FALSE(table().over());
    EXPECT_TRUE(table().record().helped);
    EXPECT_GE(table().record().tree.size(), history.record().tree.size());
}

FOR_EVERY_GAME(AnyStudy);

TEST_F(Study, TheListAndTheSliderGoToAMove) {
    launch(short_game);
    review();
    key(Qt::Key_Right);
    auto& list = *page().findChild<QListView*>();
    click_at(*list.viewport(), list.visualRect(list.model()->index(2, 0)).center());
    EXPECT_THAT(label("status"), HasSubstr("Move 3 of 9"));

    auto& slider = *page().findChild<QSlider*>();
    const QPoint handle(8 + (slider.width() - 16) / 3, slider.height() / 2);
    QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
    QTest::mouseMove(&slider, {slider.width() - 1, handle.y()});
    EXPECT_THAT(label("status"), HasSubstr("Move 9 of 9 · Player 1 wins"));
    QTest::mouseRelease(&slider, Qt::LeftButton);
}

TEST_F(Study, VariationsAndMarkupAreShownAndChosen) {
    launch();
    QApplication::clipboard()->setText(lesson);
    key(Qt::Key_V, Qt::ControlModifier);
    review();
    key(Qt::Key_Right);
    EXPECT_THAT(labels_on_board(), IsSupersetOf({"<i>", "A", "B"}));

    key(Qt::Key_Down);
    key(Qt::Key_Right);
    EXPECT_THAT(text_in(page()), HasSubstr("Or here"));
    EXPECT_THAT(labels_on_board(), Not(testing::Contains("<i>")));
    click_button(page(), "Back to the game");
    EXPECT_FALSE(replay().in_variation());

    click_button(page(), "B: g3");
    EXPECT_THAT(text_in(page()), HasSubstr("Move 2: g3"));
    key(Qt::Key_Left);
    click_place("c7");
    EXPECT_FALSE(replay().in_variation());
    EXPECT_EQ(replay().position(), 2);
}

TEST_F(Study, TryingAgainKeepsTheOriginalAndItsFile) {
    save_game(played("gomoku", "", "a1 b1 a2 b2 a3 b3 a4 b4 a5").record(), folder / "game.parlour");
    const std::string original = contents_of(folder / "game.parlour");
    review_file("game.parlour");
    key(Qt::Key_End);
    key(Qt::Key_Left);
    key(Qt::Key_Left);
    click_button(page(), "Try again from here");
    EXPECT_EQ(label("status"), "Your turn");
    click("a5");
    EXPECT_EQ(table().record().tree.children(7).size(), 2);
    EXPECT_EQ(contents_of(folder / "game.parlour"), original);
}

TEST_F(Study, ABlunderIsFoundShownAndRetried) {
    launch(short_game);
    review();
    await_verdicts();
    const coach::ReviewedMove move = *study().analysis().move_to(8);
    ASSERT_TRUE(desktop::is_fault(&move));
    auto& graph = *page().findChild<desktop::ChancesGraph*>();
    click_at(graph, graph.point_of(8, move.after).toPoint());
    EXPECT_THAT(text_in(page()), HasSubstr("Better was 1."));
    EXPECT_THAT(text_in(page()), HasSubstr(english(verdict_name(move.verdict))));

    key(Qt::Key_L);
    EXPECT_EQ(replay().position(), 7);
    EXPECT_THAT(text_in(page()), HasSubstr("The line: 1"));
    EXPECT_FALSE(own_board().marks().empty());
    click_button(page(), "Show the line");
    EXPECT_EQ(replay().position(), 8);

    click_button(page(), "Retry");
    EXPECT_EQ(moves().size(), 7);
    EXPECT_EQ(label("status"), "Player 2's turn");
}

TEST_F(Study, TheGraphIsDraggedAndATurningPointChosen) {
    launch(short_game);
    review();
    await_verdicts();
    const coach::Review& found = study().analysis().review();
    ASSERT_FALSE(found.turning_points.empty());
    for (QAbstractButton* button : page().findChildren<QAbstractButton*>()) {
        if (button->accessibleDescription().isEmpty() || replay().position() > 0) continue;
        click_at(*button, button->rect().center());
    }
    EXPECT_EQ(replay().position(), found.turning_points.front() + 1);

    auto& graph = *page().findChild<desktop::ChancesGraph*>();
    QTest::mousePress(&graph, Qt::LeftButton, {}, graph.point_of(1, 0.5).toPoint());
    QTest::mouseMove(&graph, graph.point_of(6, 0.5).toPoint());
    QTest::mouseRelease(&graph, Qt::LeftButton);
    EXPECT_EQ(replay().position(), 6);
}

TEST_F(Study, AReviewIsCancelledBegunAgainAndLeftRunning) {
    launch("go --seat human --seat human --moves \"c3 g7 c7 g3\"");
    review();
    click_button(page(), "Cancel");
    EXPECT_EQ(study().analysis().phase(), Analysis::Phase::stopped);
    click_button(page(), "Review again");
    EXPECT_THAT(label("status"), HasSubstr("reviewing"));
    key(Qt::Key_Escape);
    EXPECT_EQ(label("status"), "Player 1's turn");
    EXPECT_FALSE(table().paused());
}

TEST_F(Study, ASetUpPositionIsAppraisedAndMovesAreTriedOnACopy) {
    launch();
    History history(record_of("gomoku"));
    history.take({.kind = Step::Kind::edit, .text = "x:a1 x:a2 x:a3 x:a4 o:c1 o:e2 o:g1 o:j4"});

    desktop::open_study(window(), history.record());
    ASSERT_TRUE(eventually([&] { return study().outlook() != nullptr; }));
    EXPECT_THAT(text_in(page()), HasSubstr("The best move now is a5."));
    EXPECT_GT(study().outlook()->chances, 0.95);

    click_place("a1");
    EXPECT_THAT(label("warning"), HasSubstr("a1"));
    click_place("a5");
    EXPECT_THAT(label("status"), HasSubstr("five in a row"));
    EXPECT_EQ(page().record()->tree.size(), history.record().tree.size() + 1);
}

TEST_F(Study, AMoveIsTriedWithTheKeyboardAlone) {
    launch(short_game);
    review();
    for (int tabs = 0; !own_board().hasFocus(); ++tabs) {
        ASSERT_LT(tabs, 20);
        key(Qt::Key_Tab);
    }
    for (const Qt::Key press : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) key(press);
    EXPECT_TRUE(replay().in_variation());
    EXPECT_EQ(replay().position(), 1);
    key(Qt::Key_Escape);
    EXPECT_EQ(moves().size(), 9);
    EXPECT_THAT(label("status"), Not(HasSubstr("Move")));
}

TEST_F(Study, ALostMinefieldSaysWhetherItsLastClickWasAGuess) {
    History history = played("minesweeper", "", "e5");
    Random random(1);
    play_randomly(history, 1000, random);
    save_game(history.record(), folder / "game.parlour");
    review_file("game.parlour");
    await_verdicts();
    EXPECT_THAT(text_in(page()), HasSubstr("guess"));
}

TEST_F(Study, ReviewingAnUnfinishedGameKeepsItOutOfTheTopTen) {
    launch();
    click_button(window(), "Minesweeper");
    click("e5");
    ASSERT_FALSE(table().record().helped);
    if (table().over()) GTEST_SKIP() << "the first click cleared the field";
    review();
    EXPECT_THAT(label("remark"), HasSubstr("top ten"));
    EXPECT_TRUE(study().seen() == table().observe(spectator));
    key(Qt::Key_Escape);
    EXPECT_TRUE(table().record().helped);
}

TEST_F(Study, ItFitsASmallWindow) {
    launch(QString(short_game) + " --window 480x640");
    review();
    await_verdicts();
    EXPECT_EQ(window().size(), QSize(480, 640));
    EXPECT_LE(page().layout()->minimumSize().height(), page().height());
    EXPECT_LE(page().layout()->minimumSize().width(), page().width());
    EXPECT_TRUE(page().findChild<QTabBar*>()->isTabVisible(2));
}

}  // namespace
}  // namespace parlour::test
