#include "desktop/dialogs/dialog_parts.h"

#include <QApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QScreen>

namespace parlour::desktop {
namespace {

std::vector<QLabel*> labels_of(const QFormLayout& form) {
    std::vector<QLabel*> labels;
    for (int row = 0; row < form.rowCount(); ++row) {
        if (QLayoutItem* label = form.itemAt(row, QFormLayout::LabelRole))
            labels.push_back(static_cast<QLabel*>(label->widget()));
    }
    return labels;
}

}  // namespace

QSize room_for_dialog() {
    constexpr QSize frame(8, 44);
    const QWidget* window = QApplication::activeWindow();
    return (window ? window->screen() : QApplication::primaryScreen())->availableSize() - frame;
}

bool screen_is_narrow() {
    return room_for_dialog().width() < 700;
}

QVBoxLayout* make_column(QDialog& dialog) {
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSpacing(12);
    return column;
}

QBoxLayout* make_field_row() {
    auto* row =
        new QBoxLayout(screen_is_narrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    row->setSpacing(8);
    return row;
}

void align_forms(std::initializer_list<QWidget*> parts) {
    std::vector<QLabel*> labels;
    for (const QWidget* part : parts) {
        for (QFormLayout* form : part->findChildren<QFormLayout*>()) {
            if (screen_is_narrow()) form->setRowWrapPolicy(QFormLayout::WrapAllRows);
            std::ranges::copy(labels_of(*form), std::back_inserter(labels));
        }
    }
    if (screen_is_narrow()) return;
    int widest = 6 * QFontMetrics(QApplication::font()).height();
    for (QLabel* label : labels) {
        // A row that comes later wraps its label, rather than shift every field.
        const bool comes_later = !label->isVisibleTo(label->parentWidget());
        label->setWordWrap(comes_later);
        widest =
            std::max(widest, (comes_later ? label->minimumSizeHint() : label->sizeHint()).width());
    }
    for (QLabel* label : labels) {
        label->setMinimumWidth(widest);
        if (label->wordWrap()) label->setMaximumWidth(widest);
    }
}

}  // namespace parlour::desktop
