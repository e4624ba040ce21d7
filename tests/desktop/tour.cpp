#include "desktop/tour.h"

#include <QApplication>
#include <QMenu>
#include <QTimer>

#include "desktop/language/language.h"
#include "desktop/look/words.h"
#include "desktop/window/page_stack.h"

namespace parlour::test {

Tour::~Tour() {
    quit();
    desktop::use_language("en");
}

QAction& Tour::command(const Message& text) const {
    for (QAction* action : window().findChildren<QAction*>()) {
        if (action->text() == desktop::translated(text) && !action->menu()) return *action;
    }
    throw std::runtime_error("There is no command " + english(text));
}

void Tour::visit(const Message& text, const Look& look) {
    SCOPED_TRACE(english(text));
    if (!command(text).isEnabled()) return;
    QTimer watch;
    watch.callOnTimeout([&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog) return;
        watch.stop();
        look(*dialog);
        dialog->close();
    });
    watch.start(0);
    command(text).trigger();
    if (!watch.isActive()) return;
    watch.stop();
    look(window());
    if (desktop::Page* page = window().findChild<desktop::PageStack*>()->top()) emit page->done();
}

void Tour::finish_some_games() {
    for (const char* cells : {"a1 b1 a2 b2 a3 b3 a4 b4 a5", "a1 b1 a2 b2 a3 b3 a4 b4 d1 b5"}) {
        launch("gomoku --seat human --seat human");
        click(cells);
    }
    launch("reversi --seat human --seat 1");
    presenter()->resign(0);
}

}  // namespace parlour::test
