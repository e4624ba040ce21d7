#include "desktop/dialogs/help_document.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

#include "coach/help_page.h"
#include "desktop/board/item_painter.h"
#include "desktop/language/markdown.h"
#include "desktop/learn/diagram_scene.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

/// A paragraph that keeps a picture's place while Qt reads the Markdown.
constexpr const char* placeholder = "PICTUREGOESHERE";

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
        format.setTopMargin(8);
        format.setCellSpacing(0);
        format.setCellPadding(6);
        table->setFormat(format);
    }
}

QImage image_of(const scene::Scene& scene, double pixel_ratio) {
    constexpr QRectF room(0, 0, 380, 290);
    const double scale = Viewport(scene.bounds, room, pixel_ratio).scale() / pixel_ratio;
    // The spare pixel keeps the viewport from rounding down to the next smaller scale.
    const QSize size(static_cast<int>(scene.bounds.width * scale) + 1,
                     static_cast<int>(scene.bounds.height * scale) + 1);
    QImage image(size * pixel_ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(to_qt(scene::palette::card));
    QPainter painter(&image);
    const Viewport viewport(scene.bounds, QRectF({}, size), pixel_ratio);
    paint_scene(painter, scene, viewport);
    painter.end();
    return image;
}

/// In place of the cursor's selection.
void insert_figure(QTextCursor cursor, const QImage& image, const QString& caption) {
    QTextBlockFormat centred;
    centred.setAlignment(Qt::AlignHCenter);
    centred.setTopMargin(8);
    cursor.removeSelectedText();
    cursor.setBlockFormat(centred);
    cursor.insertImage(image);

    centred.setTopMargin(2);
    centred.setBottomMargin(14);
    centred.setLeftMargin(48);
    centred.setRightMargin(48);
    QTextCharFormat quiet;
    quiet.setForeground(to_qt(scene::palette::quiet_ink));
    cursor.insertBlock(centred, quiet);
    cursor.insertText(caption);
}

}  // namespace

void write_help(QTextDocument& document, const Game& game, double pixel_ratio) {
    QString markdown;
    std::vector<coach::HelpPicture> pictures;
    for (coach::HelpPart& part : coach::read_help(help_text(game.model))) {
        if (auto* picture = std::get_if<coach::HelpPicture>(&part)) {
            pictures.push_back(std::move(*picture));
            markdown += QString("\n%1\n").arg(placeholder);
        } else {
            markdown += translated_markdown(std::get<std::string_view>(part));
        }
    }
    document.setMarkdown(markdown);
    loosen(document);
    for (const coach::HelpPicture& picture : pictures) {
        insert_figure(document.find(placeholder),
                      image_of(diagram_scene(game, picture.diagram), pixel_ratio),
                      translated({.pattern = picture.caption}));
    }
}

}  // namespace parlour::desktop
