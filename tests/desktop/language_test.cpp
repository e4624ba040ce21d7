#include "desktop/language/language.h"

#include <set>

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextBrowser>

#include "coach/help_page.h"
#include "core/decimal.h"
#include "desktop/arguments.h"
#include "desktop/language/dates.h"
#include "desktop/language/markdown.h"
#include "desktop/language/recognition.h"
#include "desktop/look/words.h"
#include "desktop/tour.h"
#include "games/catalog.h"

namespace parlour::test {
namespace {

using desktop::translated;
using desktop::use_language;
using testing::HasSubstr;
using testing::IsEmpty;

QStringList texts_of(const QAbstractItemModel& model) {
    QStringList texts;
    for (int column = 0; column < model.columnCount(); ++column) {
        texts << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row, column).data().toString();
    }
    return texts;
}

/// All that can be seen, heard or found in a menu.
QStringList texts_in(const QWidget& screen) {
    QApplication::processEvents();
    QStringList texts{screen.windowTitle()};
    for (const QObject* object : screen.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        if (widget && !widget->isVisible()) continue;
        for (const char* name : {"text", "currentText", "plainText", "toolTip", "placeholderText",
                                 "accessibleName", "accessibleDescription"}) {
            texts << object->property(name).toString();
        }
        if (const auto* view = qobject_cast<const QAbstractItemView*>(object))
            texts << texts_of(*view->model());
        const auto* tabs = qobject_cast<const QTabBar*>(object);
        for (int at = 0; tabs && at < tabs->count(); ++at) texts << tabs->tabText(at);
    }
    return texts;
}

/// Russian has letters of its own, so what was left behind stands out.
std::set<std::string> with_letters(const QStringList& texts, const QString& letters) {
    static const QRegularExpression same_in_all(
        "<[^>]*>|&|Parlour|English|Français|Magyar|Polski|Русский|Enter|Shift|Ctrl|Home|End|Esc|"
        "Tab|Backspace|Go Text Protocol|Gomocup|gnugo --mode "
        "gtp|parlour:|(?<!\\w)(pass|accept|resume|flag:|chord:|dead:)");
    const QRegularExpression word("[" + letters + "]{3}");
    std::set<std::string> found;
    for (const QString& text : texts) {
        if (QString(text).remove(same_in_all).contains(word)) found.insert(text.toStdString());
    }
    return found;
}

std::set<std::string> english_in(const QWidget& screen) {
    return with_letters(texts_in(screen), "a-z");
}

class Languages : public Tour {
protected:
    Look there_and_back() {
        return [](QWidget& screen) {
            for (const auto& [code, letters] : {std::pair("ru", "a-z"), std::pair("en", "а-я")}) {
                use_language(code);
                const auto left = [&screen, gone = letters] {
                    return with_letters(texts_in(screen), gone);
                };
                // Threats are worked out again, on another thread.
                EXPECT_TRUE(eventually([&] { return left().empty(); }))
                    << testing::PrintToString(left());
            }
        };
    }
};

TEST_F(Languages, TheMenuSwitchesAtOnceAndIsRemembered) {
    launch("morris --seat human --seat human --moves d2");
    const desktop::Presenter* before = presenter();
    choose({"Settings", "Language", "Magyar"});
    EXPECT_EQ(window().windowTitle(), "Malom – Parlour");
    EXPECT_EQ(presenter(), before);
    click("d6");
    EXPECT_THAT(moves(), testing::ElementsAre("d2", "d6"));

    use_language("en");
    launch();
    EXPECT_EQ(window().windowTitle(), "Malom – Parlour");
    command(say("The &system's language")).trigger();
    EXPECT_EQ(window().windowTitle(), "Nine men's morris – Parlour");
}

TEST_F(Languages, TheFlagIsForOneRun) {
    launch("morris --language HU_hu.UTF-8");
    EXPECT_EQ(window().windowTitle(), "Malom – Parlour");
    launch("morris");
    EXPECT_EQ(window().windowTitle(), "Nine men's morris – Parlour");
    EXPECT_THROW((void)desktop::parse_arguments({"parlour", "--language", "de"}), Error);
}

TEST_F(Languages, TheGalleryAndAGameFollow) {
    launch();
    there_and_back()(window());
    launch("gomoku --seat human --seat human --moves \"h8 a1 h9 a3 h10\"");
    command(say("&Threats")).trigger();
    ASSERT_TRUE(eventually([this] { return texts_in(window()).join("").contains("h11"); }));
    there_and_back()(window());
    command(say("&Hint")).trigger();
    ASSERT_TRUE(eventually([this] { return label("hint") != "Thinking…"; }));
    there_and_back()(window());
}

TEST_F(Languages, EveryOpenPageFollows) {
    finish_some_games();
    there_and_back()(window());
    launch("gomoku --seat human --seat human --moves \"h8 a1 h9 a3\"");
    for (const Message& page : {say("&Review"), say("&Learn to play"), say("&Daily puzzle"),
                                say("&Set up a position"), say("&History and statistics")}) {
        visit(page, there_and_back());
    }
}

TEST_F(Languages, WordsOnTheBoardFollow) {
    launch("tanks --seed 1 --language ru --window 900x700");
    const QImage wanted = board().grab().toImage();
    launch("tanks --seed 1 --window 900x700");
    EXPECT_NE(board().grab().toImage(), wanted);
    use_language("ru");
    EXPECT_EQ(board().grab().toImage(), wanted);
}

TEST_F(Languages, NoDialogHasEnglishLeft) {
    launch("gomoku --language ru --seat human --seat human --moves h8");
    for (const Message& item :
         {say("&Options…"), say("Change p&layers…"), say("Res&ign"), say("&Keys…"),
          say("&Engines…"), say("&Host a game…"), say("&Join a game…"), say("About the &game"),
          say("About &Parlour"), say("&Keyboard shortcuts")}) {
        visit(item, [](QWidget& dialog) { EXPECT_THAT(english_in(dialog), IsEmpty()); });
    }
}

TEST_F(Languages, EveryLineOfHelpIsFound) {
    use_language("ru");
    for (const Game& game : catalog()) {
        for (const coach::HelpPart& part : coach::read_help(help_text(game.model))) {
            const auto* prose = std::get_if<std::string_view>(&part);
            const QString text = prose ? desktop::translated_markdown(*prose)
                                       : translated({std::get<coach::HelpPicture>(part).caption});
            EXPECT_THAT(with_letters(text.split(QRegularExpression("[\n|]")), "a-z"), IsEmpty());
        }
    }
}

TEST_F(Languages, UsersTextStays) {
    const QLabel ours(translated(say("Black")));
    const QLabel theirs(translated(verbatim("Black")));
    use_language("fr");
    EXPECT_THAT(ours.text().toStdString(), HasSubstr("Noir"));
    EXPECT_EQ(theirs.text(), "Black");
}

TEST_F(Languages, ATextOutlastsManyThatAreDropped) {
    const QLabel label(translated(say("Black")));
    for (int count = 0; count < 2000; ++count) (void)translated(say("Level {0}", count));
    use_language("hu");
    EXPECT_EQ(label.text(), "Fekete");
}

TEST_F(Languages, CountsAndDecimalsFollowTheirRules) {
    const auto games = [](int count) {
        return translated(say_count(count, "{0} game", "{0} games")).section(' ', 1);
    };
    EXPECT_EQ(games(21), "games");
    EXPECT_EQ(translated(decimal("6.5")), "6.5");
    use_language("ru");
    EXPECT_EQ(games(21), games(1));
    EXPECT_EQ(games(11), games(5));
    EXPECT_NE(games(2), games(5));
    use_language("pl");
    EXPECT_EQ(games(21), games(5));
    EXPECT_EQ(games(22), games(2));
    use_language("fr");
    EXPECT_EQ(games(0), games(1));
    EXPECT_EQ(translated(decimal("6.5")), "6,5");
}

TEST_F(Languages, DatesAreInTheLanguagesOrder) {
    use_language("en");
    EXPECT_EQ(desktop::day_text({2026, 3, 14}), "14 Mar 2026");
    use_language("hu");
    EXPECT_EQ(desktop::day_text({2026, 3, 14}), "2026. 03. 14.");
}

TEST_F(Languages, WhatAHostSaysIsRecognised) {
    for (const Message& said :
         {say("the host has left"), say("{0} has left", "Anna and Bob"),
          say("{0} is already taken", "c3"),
          say("the message was refused: {0}", say("there is no seat {0}", 7))}) {
        EXPECT_EQ(desktop::recognised(verbatim(english(said))), said) << english(said);
    }
    EXPECT_EQ(desktop::recognised(verbatim("salt and {0}")), verbatim("salt and {0}"));
}

}  // namespace
}  // namespace parlour::test
