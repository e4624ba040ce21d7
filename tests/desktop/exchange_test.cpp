#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPainter>
#include <QSvgRenderer>
#include <QTextBrowser>
#include <QWindow>
#include <QXmlStreamReader>

#include "desktop/board/pictures.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"
#include "desktop/study/study_page.h"
#include "desktop/window.h"
#include "formats/picture.h"
#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Exchange : public Window {
protected:
    [[nodiscard]] Answer file_named(const char* name) const {
        return [path = QString((folder / name).c_str())](QWidget& dialog) {
            type_into(dialog.findChild<QLineEdit*>("fileNameEdit"), path);
            press(dialog, Qt::Key_Return);
        };
    }
    [[nodiscard]] static Answer saying(const char* words, const char* answer = "OK") {
        return [words, answer](QWidget& message) {
            EXPECT_THAT(text_in(message), HasSubstr(words));
            click_button(message, answer);
        };
    }
    void paste(const char* text) {
        QApplication::clipboard()->setText(text);
        key(Qt::Key_V, Qt::ControlModifier);
    }
    void drop(const QMimeData& data) {
        const QPoint place = window().rect().center();
        QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window().windowHandle(), &enter);
        QDropEvent release(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window().windowHandle(), &release);
        EXPECT_EQ(release.dropAction(), Qt::CopyAction);
        QApplication::processEvents();
    }
};

TEST_F(Exchange, OneGameOfACollectionIsChosen) {
    put_file(folder / "club.sgf", "(;SZ[9];B[aa])(;SZ[9]PB[Ada]PW[<b>Bea]RE[W+4.5];B[ee];W[cc])");
    launch();
    const auto second = [](QWidget& chooser) {
        const auto* list = chooser.findChild<QListView*>();
        EXPECT_EQ(list->model()->index(1, 0).data().toString().toStdString(),
                  "2.  Ada – <b>Bea, W+4.5");
        press(chooser, Qt::Key_Down);
        press(chooser, Qt::Key_Return);
    };
    answering([&] { choose({"Game", "Open a file…"}); }, {file_named("club.sgf"), second});
    EXPECT_THAT(moves(), ElementsAre("e5", "c7"));
    EXPECT_THAT(label("remark"), HasSubstr("W+4.5"));

    launch(QString::fromStdString((folder / "club.sgf").string() + " --pick 2"));
    EXPECT_THAT(moves(), ElementsAre("e5", "c7"));
}

TEST_F(Exchange, AReviewGoesByMovesAndShowsTheirComments) {
    launch();
    paste("(;SZ[9]RE[B+R]AB[aa]C[Kill it];B[bb]C[<b>one];C[more];B[cc];W[dd]C[last])");
    EXPECT_EQ(window().findChild<QTextBrowser*>("comment")->toPlainText(), "last");
    choose({"Coach", "Review"});
    const auto& page = *window().findChild<desktop::StudyPage*>();
    const Replay& replay = page.study().replay();
    EXPECT_THAT(text_in(page), HasSubstr("Kill it"));
    EXPECT_EQ(replay.observe().sight->text_board().rows.front(), "x........");
    EXPECT_EQ(replay.length(), std::ssize(moves()));
    key(Qt::Key_Right);
    EXPECT_THAT(text_in(page), HasSubstr("<b>one\n\nmore"));
    key(Qt::Key_Right);
    EXPECT_THAT(text_in(page), testing::Not(HasSubstr("<b>one")));
}

TEST_F(Exchange, FilesAndTextAreDropped) {
    put_file(folder / "a game.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n");
    launch();
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile((folder / "a game.psq").c_str())});
    drop(file);
    ASSERT_NE(presenter(), nullptr);
    EXPECT_THAT(moves(), ElementsAre("h8"));

    QMimeData text;
    text.setText("F5d6C3");
    drop(text);
    EXPECT_THAT(moves(), ElementsAre("f5", "d6", "c3"));
    text.setText("(;B[a");
    answering([&] { drop(text); }, {saying("cut short")});
    EXPECT_THAT(moves(), ElementsAre("f5", "d6", "c3"));
}

TEST_F(Exchange, AGameIsCopiedAndPasted) {
    launch("gomoku --seat human --seat human");
    click("c3 d4");
    key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr(";B[cc];W[dd]"));
    click("e5");
    answering([&] { choose({"Game", "Paste a game"}); }, {button("Abandon")});
    EXPECT_THAT(moves(), ElementsAre("c3", "d4"));

    answering([&] { paste("1. a1 b2"); }, {button("Abandon")});
    EXPECT_THAT(moves(), ElementsAre("a1", "b2"));
    answering([&] { paste("good morning"); }, {saying("no record")});
    paste("f5d6");
    choose({"Game", "Copy the game"});
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), "f5d6\n");
}

TEST_F(Exchange, ExportOffersWhatFitsAndWarnsOfLoss) {
    launch("gomoku --seat human --seat human");
    click("c3 d4");
    answering([&] { choose({"Game", "Export…"}); }, {[&](QWidget& dialog) {
                  const auto* kinds = dialog.findChild<QComboBox*>("fileTypeCombo");
                  EXPECT_GE(kinds->findText("Gomocup", Qt::MatchStartsWith), 0);
                  EXPECT_LT(kinds->findText("Othello", Qt::MatchStartsWith), 0);
                  file_named("mine")(dialog);
              }});
    EXPECT_THAT(contents_of(folder / "mine.sgf"), StartsWith("(;FF[4]GM[4]"));

    key(Qt::Key_Z, Qt::ControlModifier);
    const auto export_game = [&] { key(Qt::Key_E, Qt::ControlModifier); };
    answering(export_game, {file_named("mine.psq"), saying("undone moves", "Cancel")});
    EXPECT_FALSE(exists(folder / "mine.psq"));
    answering(export_game, {file_named("mine.psq"), saying("undone moves", "Export")});
    EXPECT_THAT(contents_of(folder / "mine.psq"), StartsWith("Piskvorky 19x19"));

    answering(export_game, {file_named("mine.PNG")});
    EXPECT_GE(QImage((folder / "mine.PNG").c_str()).width(), 800);
}

TEST_F(Exchange, TheOriginalIsNotReplacedWithLess) {
    const std::string text = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n";
    put_file(folder / "old.psq", text);
    launch((folder / "old.psq").c_str());
    key(Qt::Key_Z, Qt::ControlModifier);
    answering([&] { key(Qt::Key_E, Qt::ControlModifier); },
              {file_named("old.psq"), button("Yes"), saying("it is the original")});
    EXPECT_EQ(contents_of(folder / "old.psq"), text);
}

using Pictures = EveryGame;
FOR_EVERY_GAME(Pictures);

/// The share of a coarse grid's points at which two pictures have clearly different colours.
double difference(const QImage& one, const QImage& other) {
    constexpr int side = 60;
    const auto coarse = [](const QImage& image) {
        return image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = coarse(one);
    const QImage second = coarse(other);
    int unlike = 0;
    for (int index = 0; index < side * side; ++index) {
        const QRgb a = first.pixel(index % side, index / side);
        const QRgb b = second.pixel(index % side, index / side);
        if (std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                std::abs(qBlue(a) - qBlue(b)) >
            90)
            ++unlike;
    }
    return 1.0 * unlike / (side * side);
}

TEST_P(Pictures, TheSvgIsValidAndShowsWhatThePngDoes) {
    History history(record_of(GetParam()));
    Random random(2);
    play_randomly(history, 12, random);
    Record record = history.record();
    record.players[0].name = "<a>&\x01\xff";

    const QByteArray svg = QByteArray::fromStdString(svg_picture(record));
    QXmlStreamReader reader(svg);
    std::string title;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"title") {
            title = reader.readElementText().toStdString();
        }
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    EXPECT_THAT(title, testing::EndsWith(": <a>&??"));

    desktop::apply_appearance({.theme = scene::Theme::light});
    const QImage painted = QImage::fromData(QByteArray::fromStdString(desktop::png_of(record, {})));
    QImage rendered(painted.size(), QImage::Format_RGB32);
    {
        QPainter painter(&rendered);
        QSvgRenderer(svg).render(&painter);
    }
    EXPECT_LT(difference(painted, rendered), 0.02);
}

}  // namespace
}  // namespace parlour::test
