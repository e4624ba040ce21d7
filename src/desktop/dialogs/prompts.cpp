#include "desktop/dialogs/prompts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "store/option_files.h"

namespace parlour::desktop {

bool confirm(QWidget* parent, const Message& question, const Message& detail,
             const Message& go_ahead, const Message& stay) {
    QDialog dialog(parent);
    dialog.setWindowTitle("Parlour");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(translated(go_ahead), QDialogButtonBox::AcceptRole);
    QPushButton* no = buttons->addButton(translated(stay), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    QVBoxLayout* column = make_column(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(360);
    column->addWidget(make_paragraph("heading", translated(question)));
    if (!detail.empty()) column->addWidget(make_paragraph("plain", translated(detail)));
    column->addSpacing(6);
    column->addWidget(buttons);
    no->setDefault(true);
    no->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

void show_problem(QWidget* parent, const Message& problem) {
    QMessageBox box(QMessageBox::NoIcon, "Parlour", {}, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(sentence(problem));
    box.exec();
}

std::optional<std::filesystem::path> chosen_file(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return QFile::encodeName(dialog.selectedFiles().constFirst()).toStdString();
}

std::optional<std::string> ask_option_file(QWidget* parent, const FileChoice& choice) {
    QFileDialog dialog(parent, translated(choice.label));
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(
        {translated(say("Text files (*.txt *.csv *.tsv)")), translated(say("All files (*)"))});
    const auto path = chosen_file(dialog);
    return path ? std::optional(load_option_file(choice, *path)) : std::nullopt;
}

}  // namespace parlour::desktop
