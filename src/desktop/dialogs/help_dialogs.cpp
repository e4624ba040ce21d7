#include "desktop/dialogs/help_dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "core/version.h"
#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/help_document.h"
#include "desktop/learn/learn.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "games/catalog.h"

namespace parlour::desktop {
namespace {

/// True if the user takes the offer, which is a button beside Close unless it is empty.
bool run(QDialog& dialog, std::initializer_list<QWidget*> contents, const QString& offer = {}) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (!offer.isEmpty()) {
        QPushButton* button = make_button("plain", offer);
        buttons->addButton(button, QDialogButtonBox::ActionRole);
        QObject::connect(button, &QPushButton::clicked, &dialog, &QDialog::accept);
    }
    QVBoxLayout* column = make_column(dialog);
    for (QWidget* widget : contents) column->addWidget(widget);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace

void show_about_game(Stage& stage) {
    const Game& game = find_game(stage.current_game().id);
    QDialog dialog(&stage.widget());
    dialog.setWindowTitle(translated(say("About the game")));
    auto* page = new QTextBrowser;
    page->setAccessibleName(dialog.windowTitle());
    write_help(*page->document(), game, stage.widget().devicePixelRatio());
    page->moveCursor(QTextCursor::Start);
    dialog.resize(QSize(640, 700).boundedTo(room_for_dialog()));
    const QString offer = has_lesson(game.model) ? translated(say("&Learn to play")) : QString();
    if (run(dialog, {page}, offer)) open_lesson(stage);
}

void show_about_parlour(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(say("About Parlour")));
    QLabel* icon = make_label("plain");
    icon->setPixmap(QIcon(":/look/parlour.svg").pixmap(88));
    const auto line = [](const char* role, const Message& text) {
        return make_label(role, translated(text));
    };
    run(dialog,
        {icon, line("title", verbatim("Parlour")),
         line("plain", say("Classic board, duel, puzzle and arcade games")),
         line("quiet", say("Author: The Parlour project\nVersion: {0}\nDate: {1}\nLicence: MIT",
                           version(), release_date())),
         line("quiet", say("The translations are model-translated."))});
}

}  // namespace parlour::desktop
