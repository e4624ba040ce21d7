#include "desktop/dialogs/prompts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "desktop/look/words.h"
#include "store/option_files.h"

namespace parlour::desktop {

bool confirm(QWidget* parent, const Message& question, const Message& detail,
             const Message& go_ahead, const Message& stay) {
    QMessageBox box(QMessageBox::NoIcon, "Parlour", {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(translated(question) + "\n\n" + translated(detail));
    const QPushButton* yes = box.addButton(translated(go_ahead), QMessageBox::AcceptRole);
    box.button(QMessageBox::Cancel)->setText(translated(stay));
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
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
