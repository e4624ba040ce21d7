#include "desktop/access/shortcuts_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QVBoxLayout>

#include "desktop/access/shortcuts.h"
#include "desktop/dialogs/dialog_parts.h"
#include "desktop/look/row_table.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

namespace palette = scene::palette;

constexpr int keys_role = Qt::UserRole;
constexpr int padding = 8;

QFont cap_font(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

int cap_width(const QFontMetrics& metrics, const QString& key) {
    return metrics.horizontalAdvance(key) + 2 * padding;
}

/// The width of a row's keys, with the gaps about them.
int caps_width(const QFont& font, const QStringList& keys) {
    int width = padding;
    for (const QString& key : keys) width += cap_width(QFontMetrics(cap_font(font)), key) + 4;
    return width;
}

/// Paints what a row does at its left, and its keys as caps at its right.
class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QStringList keys = index.data(keys_role).toStringList();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(to_qt(palette::accent_wash));
            painter->drawRoundedRect(option.rect, 6, 6);
        }
        QFont font = option.font;
        font.setBold(keys.isEmpty());
        painter->setFont(font);
        painter->setPen(to_qt(keys.isEmpty() ? palette::accent : palette::ink));
        const QRect words = option.rect.adjusted(padding, 0, -caps_width(font, keys), 0);
        painter->drawText(words, Qt::AlignVCenter | Qt::TextWordWrap, index.data().toString());

        painter->setFont(cap_font(font));
        QRectF cap(words.right() + 4.5, 0, 0, painter->fontMetrics().height() + 6);
        cap.moveTop(std::floor(option.rect.center().y() - cap.height() / 2) + 1.5);
        for (const QString& key : keys) {
            cap.setWidth(cap_width(painter->fontMetrics(), key));
            painter->setPen(to_qt(palette::outline));
            painter->setBrush(to_qt(palette::raised));
            painter->drawRoundedRect(cap, 5, 5);
            painter->setPen(to_qt(palette::ink));
            painter->drawText(cap, Qt::AlignCenter, key);
            cap.moveLeft(cap.right() + 4);
        }
        painter->restore();
    }
};

void add_row(QTableWidget& table, const Shortcut& shortcut) {
    auto* item = new QTableWidgetItem(shortcut.deed);
    item->setData(keys_role, shortcut.keys);
    if (!shortcut.keys.isEmpty()) {
        item->setData(Qt::AccessibleTextRole,
                      translated(say("{0}: {1}", shortcut.deed.toStdString(),
                                     shortcut.keys.join(", ").toStdString())));
    }
    table.setRowCount(table.rowCount() + 1);
    table.setItem(table.rowCount() - 1, 0, item);
}

QTableWidget* make_table(const QMenuBar& bar, const QString& name) {
    auto* table = new QTableWidget(0, 1);
    show_as_rows(*table, name);
    table->setItemDelegate(new RowPainter(table));
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const ShortcutGroup& group : all_shortcuts(bar)) {
        add_row(*table, {group.title});
        for (const Shortcut& shortcut : group.shortcuts) add_row(*table, shortcut);
    }
    return table;
}

}  // namespace

void show_shortcuts(const QMenuBar& bar) {
    QDialog dialog(bar.window());
    dialog.setWindowTitle(translated(say("Keyboard shortcuts")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QVBoxLayout* column = make_column(dialog);
    column->addWidget(make_table(bar, dialog.windowTitle()));
    column->addWidget(make_paragraph(
        "quiet", translated(say("Many games have keys of their own, which F1 lists."))));
    column->addWidget(buttons);
    dialog.resize(QSize(560, 720).boundedTo(bar.window()->size().expandedTo({480, 600})));
    dialog.exec();
}

}  // namespace parlour::desktop
