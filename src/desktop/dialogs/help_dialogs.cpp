#include "desktop/dialogs/help_dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

#include "core/version.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "games/catalog.h"

namespace parlour::desktop {
namespace {

/// Qt sets Markdown tightly, and rules its tables like a ledger.
void loosen(QTextDocument& document) {
    document.setDocumentMargin(14);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (cursor.currentTable()) continue;
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
        format.setTopMargin(format.headingLevel() > 1 ? 18 : 4);
        format.setBottomMargin(6);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table) continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(to_qt(scene::palette::outline));
        format.setCellSpacing(0);
        format.setCellPadding(6);
        table->setFormat(format);
    }
}

void run(QDialog& dialog, std::initializer_list<QWidget*> contents) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSpacing(10);
    for (QWidget* widget : contents) column->addWidget(widget);
    column->addWidget(buttons);
    dialog.exec();
}

}  // namespace

void show_about_game(QWidget* parent, const GameModel& game) {
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(say("About the game")));
    auto* page = new QTextBrowser;
    page->setMarkdown(QString::fromUtf8(help_text(game)));
    loosen(*page->document());
    dialog.resize(640, 640);
    run(dialog, {page});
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
                           version(), release_date()))});
}

}  // namespace parlour::desktop
