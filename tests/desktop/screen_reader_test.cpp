#include <QAccessible>
#include <QTest>

#include "desktop/access/announcer.h"
#include "desktop/window.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

const QString& press_action() {
    return QAccessibleActionInterface::pressAction();
}

class Listening : public Window {
protected:
    Listening() {
        // With no real screen reader, the app knows of one only by hearing it start.
        std::ignore = desktop::screen_reader_active();
        QAccessible::setActive(true);
    }
    ~Listening() override { QAccessible::setActive(false); }

    [[nodiscard]] QAccessibleInterface& tree() const {
        return *QAccessible::queryAccessibleInterface(&board());
    }

    [[nodiscard]] QStringList names() const {
        QStringList all;
        for (int index = 0; index < tree().childCount(); ++index)
            all << tree().child(index)->text(QAccessible::Name);
        return all;
    }

    [[nodiscard]] QAccessibleInterface& child(const QString& start) const {
        for (int index = 0; index < tree().childCount(); ++index) {
            if (tree().child(index)->text(QAccessible::Name).startsWith(start))
                return *tree().child(index);
        }
        throw std::runtime_error("There is no child " + start.toStdString());
    }

    void act(const QString& start, const QString& action = press_action()) const {
        child(start).actionInterface()->doAction(action);
    }

    [[nodiscard]] std::string announced() const {
        QStringList all;
        for (QWidget* notice : window().findChildren<QWidget*>("announcement")) {
            const QAccessibleInterface* found = QAccessible::queryAccessibleInterface(notice);
            if (found->role() == QAccessible::Notification) all << found->text(QAccessible::Name);
        }
        return all.join(' ').toStdString();
    }

    [[nodiscard]] testing::AssertionResult hears(const std::string& words) const {
        if (eventually([&] { return announced().find(words) != std::string::npos; }))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "It only said: " << announced();
    }
};

std::vector<std::string> games_with_turns() {
    std::vector<std::string> ids = game_ids();
    std::erase_if(ids, [](const auto& id) { return find_game(id).model.pace == Pace::real_time; });
    return ids;
}

class AnyListener : public Listening, public testing::WithParamInterface<std::string> {
protected:
    void launch_for_people() {
        const GameModel& game = find_game(GetParam()).model;
        launch(QString::fromStdString(GetParam()) + " --seed 1" +
               QString(" --seat human").repeated(game.seat_count(game.options.resolve())));
        presenter()->uncover();
    }
};

TEST_P(AnyListener, PlaysByActionsAloneAndReadsWhatChanges) {
    launch_for_people();
    const QStringList first_names = names();
    const QAccessible::Id first_child = QAccessible::uniqueId(tree().child(0));
    Random random(1);
    for (int presses = 0; moves().size() < 4 && !table().over(); ++presses) {
        ASSERT_LT(presses, 2000) << "no move was made";
        QAccessibleInterface* pick = tree().child(random.below(tree().childCount()));
        ASSERT_NE(pick->text(QAccessible::Name), "");
        ASSERT_TRUE(tree().rect().contains(pick->rect().center()));
        pick->actionInterface()->doAction(press_action());
        board().timeline().skip();
        presenter()->uncover();
    }
    EXPECT_NE(names(), first_names);
    EXPECT_EQ(QAccessible::uniqueId(tree().child(0)), first_child);
    EXPECT_TRUE(hears(": " + moves().back()));
}

/// Were any of it left unsaid, two different positions would read alike.
TEST_P(AnyListener, EveryPositionReadsDifferentlyEvenToASpectator) {
    const Game& game = find_game(GetParam());
    launch_for_people();
    History history(table().record());
    Random random(2);
    std::map<std::string, std::vector<std::string>> board_by_words;
    for (int step = 0; step < 16 && !history.now().over(); ++step) {
        const Observation seen = history.now().observe(spectator);
        const scene::Scene scene = game.view.draw(seen, {});
        ASSERT_FALSE(scene.targets.empty());
        std::string words;
        for (const scene::Target& target : scene.targets) words += english(target.label);
        for (const scene::SeatCard& card : scene.seats)
            words += english(card.detail) + english(card.score);
        const std::vector<std::string> drawn = seen.sight->text_board().rows;
        EXPECT_EQ(board_by_words.emplace(words, drawn).first->second, drawn);
        play_randomly(history, 1, random);
    }
    EXPECT_GT(board_by_words.size(), 1);
}

INSTANTIATE_TEST_SUITE_P(Turns, AnyListener, testing::ValuesIn(games_with_turns()), name_by_game);

TEST_F(Listening, TheCursorIsTheFocusAndTheChildUnderAPointIsFound) {
    launch("gomoku --seat human --seat human");
    act("c3", QAccessibleActionInterface::setFocusAction());
    key(Qt::Key_Right);
    EXPECT_EQ(tree().focusChild()->text(QAccessible::Name).toStdString(), "c4, empty");
    EXPECT_TRUE(child("c4").state().focused);
    EXPECT_FALSE(child("c3").state().focused);
    const QPoint place = board().mapToGlobal(place_of("f7"));
    EXPECT_EQ(tree().childAt(place.x(), place.y()), &child("f7"));
    EXPECT_TRUE(moves().empty());
}

TEST_F(Listening, MovesRefusalsHintsUndoAndTheResultAreAnnounced) {
    launch("four-in-a-row --seat human --seat human --moves \"1 1 1 1 1 1 2 3 2 3 2 3\"");
    EXPECT_TRUE(hears("Drop a disc"));
    act("column 1");
    EXPECT_TRUE(hears(label("warning")));
    EXPECT_THAT(label("warning"), HasSubstr("full"));
    key(Qt::Key_H);
    ASSERT_TRUE(eventually([&] { return label("hint").size() > 15; }));
    EXPECT_TRUE(hears(label("hint")));
    act("column 2");
    EXPECT_TRUE(hears(": 2."));
    EXPECT_TRUE(hears(" wins: "));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(hears("Taken back"));
}

TEST_F(Listening, APassIsAnnounced) {
    launch("reversi --seat human --seat human --moves \"d3 c3 b3 b2 f5 a3 a1\"");
    act("c1");
    EXPECT_TRUE(hears("has no move, and passes"));
}

TEST_F(Listening, MinesAreFlaggedAndChordedByActions) {
    launch("minesweeper --seed 1 --moves e5");
    const QString covered = names().filter("covered").front().section(',', 0, 0) + ",";
    act(covered, "RightClick");
    EXPECT_THAT(child(covered).text(QAccessible::Name).toStdString(), HasSubstr("flagged"));
    const auto chords = [this](const QString& name) {
        return child(name).actionInterface()->actionNames().contains("MiddleClick");
    };
    EXPECT_TRUE(std::ranges::any_of(names(), chords));
    EXPECT_TRUE(child("e5, 0 mines").state().readOnly);
}

TEST_F(Listening, TheFieldOfTanksIsReadByPageKeysAndTheAimIsAnnounced) {
    launch("tanks --seed 1 --seat human --seat human");
    key(Qt::Key_PageDown);
    key(Qt::Key_PageDown);
    EXPECT_EQ(tree().focusChild(), &child("Tank 2, "));
    key(Qt::Key_Up);
    EXPECT_TRUE(hears(child("Fire at").text(QAccessible::Name).toStdString()));
}

TEST_F(Listening, APausedBoardCannotBeRead) {
    launch("gomoku --seat human --seat human");
    const QAccessibleInterface& cell = child("a1");
    key(Qt::Key_P);
    EXPECT_EQ(tree().childCount(), 0);
    EXPECT_EQ(cell.text(QAccessible::Name), "");
    EXPECT_TRUE(hears("Paused"));
}

TEST_F(Listening, OneThatStartsLateHearsHowTheGameStandsAndTheNextMove) {
    QAccessible::setActive(false);
    launch("gomoku --seat human --seat human");
    QAccessible::setActive(true);
    EXPECT_TRUE(hears("Player 1's turn"));
    act("h8");
    EXPECT_TRUE(hears("Player 1: h8"));
}

TEST_F(Window, NothingIsAnnouncedWhileNobodyListens) {
    launch("gomoku --seat human --seat 1");
    click("h8");
    ASSERT_TRUE(reaches_move(2));
    EXPECT_THAT(window().findChildren<QWidget*>("announcement"), testing::IsEmpty());
}

}  // namespace
}  // namespace parlour::test
