#include <QApplication>
#include <QLabel>
#include <QMenuBar>

#include "desktop/advice/hint_card.h"
#include "desktop/advice/line_marks.h"
#include "desktop/advice/threat_card.h"
#include "desktop/window.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> labels_in(const scene::Items& marks) {
    std::vector<std::string> texts;
    for (const scene::Item& mark : marks) {
        if (const auto* label = std::get_if<scene::Label>(&mark.look)) {
            texts.push_back(english(label->text));
        }
    }
    return texts;
}

class Advising : public Window {
protected:
    [[nodiscard]] QAction& item(const QString& text) const {
        return item_of(*item_of(*window().menuBar(), "Coach").menu(), text);
    }
    [[nodiscard]] bool hint_in_sight() const {
        return window().findChild<desktop::HintCard*>()->isVisible();
    }
    void await_hint() {
        ASSERT_TRUE(eventually([this] { return hint_in_sight() && label("hint") != "Thinking…"; }));
    }
    void get_hint() {
        ASSERT_TRUE(eventually([this] { return item("Hint").isEnabled(); }));
        key(Qt::Key_H);
        await_hint();
    }
    void switch_on(Qt::Key digit) {
        key(digit, Qt::ControlModifier);
        ASSERT_TRUE(eventually([this] { return !board().marks().empty(); }));
    }

    /// The names of the places that have a mark on their middle.
    [[nodiscard]] std::vector<std::string> marked() const {
        std::vector<std::string> names;
        for (const auto& [name, box] : presenter()->game().view.places(presenter()->seen(), {})) {
            const auto covers = [centre = box.centre()](const scene::Item& mark) {
                return mark.box.width < 1.3 && mark.box.contains(centre);
            };
            if (std::ranges::any_of(board().marks(), covers)) names.push_back(name);
        }
        return names;
    }
    [[nodiscard]] bool helped() const { return table().record().helped; }

    /// Only a game that the window has dealt can enter the top ten.
    void begin_ranked_minesweeper() {
        launch("minesweeper");
        key(Qt::Key_N, Qt::ControlModifier);
        ASSERT_TRUE(table().record().fresh);
    }
};

TEST_F(Advising, AHintThinksAndThenShowsTheMoveAndWhy) {
    launch("gomoku --seat human --seat human --moves \"h8 a1 i8 a2 j8 a3 k8 g8\"");
    item("Hint").trigger();
    EXPECT_EQ(label("hint"), "Thinking…");
    EXPECT_FALSE(helped());
    await_hint();
    EXPECT_THAT(label("hint"), testing::ContainsRegex("[lL]8"));
    EXPECT_THAT(marked(), testing::Contains("l8"));
    EXPECT_TRUE(helped());
    key(Qt::Key_Return);
    EXPECT_TRUE(table().over());
}

TEST_F(Advising, AHintsWordsAreNotCutOffInASmallWindow) {
    launch("go --seat human --seat human --window 700x540");
    window().findChild<desktop::HintCard*>()->show_hint(QString("many words ").repeated(12));
    const auto& words = *window().findChild<QLabel*>("hint");
    QApplication::processEvents();
    EXPECT_GE(words.height(), words.heightForWidth(words.width()));
    EXPECT_TRUE(words.parentWidget()->rect().contains(words.geometry()));
}

TEST(ExpectedLine, IsNumberedForAsLongAsItCanBeRead) {
    const auto numbers = [](const History& history, const std::vector<std::string>& line) {
        const scene::GameView& view = find_game(history.record().game->id).view;
        return labels_in(desktop::mark_line(view, {}, history.now(), line));
    };
    using testing::UnorderedElementsAre;
    EXPECT_THAT(numbers(played("four-in-a-row", "", ""), {"4", "4", "4"}),
                UnorderedElementsAre("1", "2", "3"));
    // The pass has no place, and the last stone goes where the first was taken.
    EXPECT_THAT(numbers(played("go", "size=9", "e5 a2"), {"a1", "b1", "pass", "a1"}),
                UnorderedElementsAre("1", "2"));
    const History filler = played("filler", "", "");
    EXPECT_THAT(numbers(filler, {legal_of(filler).front(), legal_of(filler).back()}), IsEmpty());
}

TEST_F(Advising, AHintEndsWithThePositionThatItWasFor) {
    const std::vector<std::pair<const char*, std::function<void()>>> endings{
        {"a move", [this] { click("c3"); }},
        {"undo", [this] { key(Qt::Key_Z, Qt::ControlModifier); }},
        {"a pause", [this] { key(Qt::Key_P); }},
        {"the gallery", [this] { key(Qt::Key_G, Qt::ControlModifier); }}};
    for (const auto& [name, end] : endings) {
        for (const bool arrived : {false, true}) {
            SCOPED_TRACE(name);
            launch("gomoku --seat human --seat human --moves \"h8 a1 i8 a2 j8 a3 k8 g8\"");
            key(Qt::Key_H);
            if (arrived) await_hint();
            end();
            EXPECT_EQ(label("hint"), "");
            EXPECT_THAT(board().marks(), IsEmpty());
        }
    }
}

TEST_F(Advising, QuittingWhileItThinksLeavesTheGameUnhelped) {
    launch("go --seat human --seat human --moves e5");
    item("Hint").trigger();
    quit();
    launch();
    EXPECT_FALSE(helped());
    EXPECT_FALSE(hint_in_sight());
}

TEST_F(Advising, AHintStaysWhileTheMoveIsBuilt) {
    launch("quixo --seat human --seat human");
    get_hint();
    const scene::Items marks = board().marks();
    key(Qt::Key_Return);
    EXPECT_NE(presenter()->context().draft, "");
    EXPECT_TRUE(hint_in_sight());
    EXPECT_EQ(board().marks(), marks);
}

TEST_F(Advising, AHintIsNotLeftForTheNextPlayersEyes) {
    launch("robot-pigs --seat human --seat human");
    EXPECT_FALSE(item("Hint").isEnabled());
    click_button(window(), "I am ready");
    get_hint();
    key(Qt::Key_Return);
    ASSERT_EQ(presenter()->cover(), desktop::Presenter::Cover::hand_over);
    EXPECT_FALSE(hint_in_sight());
    EXPECT_EQ(presenter()->context().draft, "");
}

TEST_F(Advising, AHintOutlastsTheComputersSealedMove) {
    launch("assembly-line --seat human --seat 1");
    key(Qt::Key_H);
    ASSERT_TRUE(eventually([this] { return table().to_move().size() == 1; }));
    await_hint();
}

TEST_F(Advising, TheFirstHelpSaysThatTheGameIsNoLongerRanked) {
    begin_ranked_minesweeper();
    get_hint();
    EXPECT_EQ(label("remark"), "With help, this game will not enter the top ten");
    launch();
    EXPECT_TRUE(helped());
    get_hint();
    EXPECT_EQ(label("remark"), "");
}

TEST_F(Advising, LegalMovesFollowTheGameUntilSwitchedOff) {
    launch("reversi --seat human --seat human");
    switch_on(Qt::Key_1);
    EXPECT_THAT(marked(), testing::UnorderedElementsAre("d3", "c4", "f5", "e6"));
    EXPECT_TRUE(helped());
    click("f5");
    ASSERT_TRUE(eventually([this] { return !board().marks().empty(); }));
    EXPECT_THAT(marked(), testing::UnorderedElementsAre("f4", "d6", "f6"));
    choose({"Coach", "Legal moves"});
    EXPECT_THAT(board().marks(), IsEmpty());
}

TEST_F(Advising, ThreatsAreMarkedAndNamed) {
    launch("gomoku --seat human --seat human --moves \"h8 a1 i8 c3 j8 g8 k8\"");
    const auto& card = *window().findChild<desktop::ThreatCard*>();
    switch_on(Qt::Key_2);
    EXPECT_THAT(marked(), testing::ElementsAre("l8"));
    EXPECT_EQ(card.accessibleDescription(), "Black: five in a row (l8)");
    click("l8");
    EXPECT_TRUE(eventually([&] { return card.accessibleDescription() == "No threats"; }));
    EXPECT_THAT(board().marks(), IsEmpty());
    key(Qt::Key_P);
    EXPECT_FALSE(card.isVisible());
}

TEST_F(Advising, TerritoryIsShadedForItsOwner) {
    launch("go --seat human --seat human --set size=5 --moves c3");
    ASSERT_TRUE(item("Territory").isEnabled());
    switch_on(Qt::Key_3);
    const scene::Colour black = board().timeline().scene().seats[0].piece.tint;
    EXPECT_THAT(marked(), testing::Not(testing::Contains("c3")));
    for (const scene::Item& mark : board().marks()) {
        EXPECT_EQ(std::get<scene::Box>(mark.look).fill, black);
    }
}

TEST_F(Advising, MineProbabilitiesAddUpToTheMines) {
    launch("minesweeper --seed 3 --moves e5");
    ASSERT_TRUE(item("Mine probabilities").isEnabled());
    switch_on(Qt::Key_3);
    const std::vector<std::string> percents = labels_in(board().marks());
    int total = 0;
    for (const std::string& percent : percents) total += std::stoi(percent);
    EXPECT_NEAR(total, 1000, static_cast<double>(percents.size()) / 2);
}

TEST_F(Advising, OnlyTheOverlaysThatAGameHasAreOffered) {
    launch("reversi");
    EXPECT_TRUE(item("Legal moves").isEnabled());
    EXPECT_FALSE(item("Estimate").isEnabled());
    key(Qt::Key_G, Qt::ControlModifier);
    EXPECT_FALSE(item("Legal moves").isEnabled());
    for (const char* game : {"tanks", "snake", "minesweeper"}) {
        launch(game);
        EXPECT_FALSE(item("Legal moves").isEnabled()) << game;
        EXPECT_FALSE(item("Threats").isEnabled()) << game;
    }
}

TEST_F(Advising, AnOverlayStaysOnForTheNextGameUnlessThatIsRanked) {
    launch("reversi --seat human --seat human");
    switch_on(Qt::Key_1);
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_TRUE(eventually([this] { return !board().marks().empty(); }));

    launch("filler --seat human --seat human");
    switch_on(Qt::Key_1);
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_FALSE(item("Legal moves").isChecked());
    EXPECT_EQ(label("remark"), "Overlays are off, so that this game can enter the top ten");
    EXPECT_THAT(board().marks(), IsEmpty());
    EXPECT_FALSE(helped());
}

class AdviceInAnyGame : public Advising, public testing::WithParamInterface<std::string> {};

TEST_P(AdviceInAnyGame, AHintLeavesTheMoveReadyForEnter) {
    const Game& game = find_game(GetParam());
    launch(QString::fromStdString(GetParam()));
    if (game.model.pace == Pace::real_time) {
        EXPECT_THROW(std::ignore = item("Hint"), std::runtime_error);
        return;
    }
    get_hint();
    EXPECT_TRUE(game.view.draft_for || !board().marks().empty());
    const int steps = table().record().tree.size();
    key(Qt::Key_Return);
    const bool half_built = !presenter()->context().draft.empty() && !game.view.draft_for;
    EXPECT_EQ(hint_in_sight(), half_built);
    EXPECT_EQ(table().record().tree.size() == steps, half_built);
}

FOR_EVERY_GAME(AdviceInAnyGame);

}  // namespace
}  // namespace parlour::test
