#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

#include "desktop/language/language.h"
#include "desktop/look/words.h"
#include "desktop/tour.h"
#include "games/catalog.h"

namespace parlour::test {
namespace {

constexpr QSize small_window(480, 640);

bool fits(const QWidget& widget, const QString& text, int room) {
    constexpr int least_padding = 6;
    return widget.fontMetrics().size(Qt::TextShowMnemonic, text).width() + least_padding <= room;
}

bool shows_all(const QLabel& label) {
    if (label.width() < label.QLabel::minimumSizeHint().width()) return false;
    return label.height() >=
           (label.wordWrap() ? label.heightForWidth(label.width()) : label.fontMetrics().height());
}

/// Whether it sticks out of its window, or of anything between, where no scroll bar leads.
bool sticks_out(const QWidget& widget) {
    for (const QWidget* part = &widget; !part->isWindow(); part = part->parentWidget()) {
        const QWidget& frame = *part->parentWidget();
        const QRect place(widget.mapTo(&frame, QPoint()), widget.size());
        const auto* area = qobject_cast<const QAbstractScrollArea*>(frame.parentWidget());
        if (area && area->viewport() == &frame) {
            return !area->horizontalScrollBar()->isVisible() && place.right() >= frame.width();
        }
        if (!frame.rect().contains(place)) return true;
    }
    return false;
}

QStringList clipped_parts(const QWidget& widget) {
    QStringList clipped;
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int at = 0; at < tabs->count(); ++at) {
            if (tabs->isTabVisible(at) &&
                !fits(widget, tabs->tabText(at), tabs->tabRect(at).width()))
                clipped << tabs->tabText(at);
        }
    } else if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
        for (int at = 0; header->orientation() == Qt::Horizontal && at < header->count(); ++at) {
            const QString title = header->model()->headerData(at, Qt::Horizontal).toString();
            if (!header->isSectionHidden(at) && !fits(widget, title, header->sectionSize(at)))
                clipped << title;
        }
    }
    return clipped;
}

QStringList clipped_texts(const QWidget& widget) {
    QString text = widget.property("text").toString();
    bool whole = true;
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        whole = shows_all(*label);
    } else if (widget.property("toolButtonStyle") == QVariant::fromValue(Qt::ToolButtonIconOnly) &&
               !widget.property("icon").value<QIcon>().isNull()) {
        return {};
    } else if (widget.inherits("QPushButton") || widget.inherits("QToolButton")) {
        whole =
            fits(widget, text, widget.width()) && widget.height() >= widget.fontMetrics().height();
    } else if (widget.inherits("QCheckBox") || widget.inherits("QRadioButton")) {
        whole = widget.width() >= widget.sizeHint().width();
    } else if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        constexpr int arrow = 24;
        text = box->currentText();
        // A label may repeat what the box has no room for.
        whole = fits(widget, text, widget.width() - arrow) ||
                text_in(*widget.window()).find(text.toStdString()) != std::string::npos;
    } else {
        return clipped_parts(widget);
    }
    return text.isEmpty() || (whole && !sticks_out(widget)) ? QStringList() : QStringList(text);
}

std::vector<std::string> clipped_in(QWidget& screen) {
    // One layout's change may call for another's.
    for (int pass = 0; pass < 4; ++pass) QApplication::processEvents();
    std::vector<std::string> all;
    for (const QWidget* widget : screen.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        for (const QString& text : clipped_texts(*widget)) all.push_back(text.toStdString());
    }
    return all;
}

void expect_whole(QWidget& screen) {
    for (const std::string& text : clipped_in(screen)) {
        ADD_FAILURE() << "Clipped at " << screen.width() << "x" << screen.height() << ": " << text;
    }
}

class Clipping : public Tour, public testing::WithParamInterface<std::string> {
protected:
    void in_each_language(const std::function<void()>& check) {
        for (const desktop::Language& language : desktop::languages) {
            desktop::use_language(language.code);
            check();
        }
    }

    /// A dialog keeps its own size. The window is tried as it is, and small.
    Look at_each_size() {
        return [this](QWidget& screen) {
            expect_whole(screen);
            if (&screen != &window()) return;
            const QSize usual = screen.size();
            screen.resize(small_window);
            expect_whole(screen);
            EXPECT_EQ(screen.size(), small_window);
            screen.resize(usual);
        };
    }
};

TEST_F(Clipping, IsNoticed) {
    QWidget screen;
    screen.resize(200, 200);
    (new QLabel("too narrow", &screen))->setGeometry(0, 0, 30, 30);
    (new QPushButton("too low", &screen))->setGeometry(0, 30, 150, 5);
    (new QLabel("outside", &screen))->setGeometry(180, 60, 150, 30);
    (new QLabel("whole", &screen))->setGeometry(0, 90, 150, 30);
    screen.show();
    EXPECT_THAT(clipped_in(screen), testing::ElementsAre("too narrow", "too low", "outside"));
}

TEST_F(Clipping, NoneInTheGalleryOrTheAppsDialogs) {
    launch();
    in_each_language([this] {
        at_each_size()(window());
        for (const Message& item :
             {say("&Keys…"), say("&Engines…"), say("&Host a game…"), say("&Join a game…"),
              say("About &Parlour"), say("&Keyboard shortcuts")}) {
            visit(item, at_each_size());
        }
    });
}

TEST_F(Clipping, NoneAfterAGame) {
    finish_some_games();
    in_each_language([this] {
        at_each_size()(window());
        visit(say("&Review"), at_each_size());
        visit(say("&History and statistics"), [this](QWidget& screen) {
            at_each_size()(screen);
            click_button(screen, desktop::translated(say("Games")));
            at_each_size()(screen);
        });
    });
}

TEST_F(Clipping, NoneDuringAGame) {
    launch("gomoku --seat human --seat human --clock 5m --moves \"h8 h9\"");
    in_each_language([this] {
        window().warn(say("with help, this game will not enter the top ten"));
        at_each_size()(window());
        for (const Message& item : {say("Change p&layers…"), say("Res&ign"), say("&Daily puzzle"),
                                    say("About the &game"), say("&Pause"), say("Resu&me")}) {
            visit(item, at_each_size());
        }
    });
}

TEST_P(Clipping, NoneInAGameOrItsOwnScreens) {
    launch(QString::fromStdString(GetParam()) + " --seed 1");
    in_each_language([this] {
        at_each_size()(window());
        for (const Message& item : {say("&Options…"), say("&Top ten"), say("&Learn to play"),
                                    say("&Set up a position")}) {
            visit(item, at_each_size());
        }
    });
}

std::vector<std::string> game_ids() {
    std::vector<std::string> ids;
    for (const Game& game : catalog()) ids.emplace_back(game.model.id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Every, Clipping, testing::ValuesIn(game_ids()));

}  // namespace
}  // namespace parlour::test
