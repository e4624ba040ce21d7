#include "desktop/dialogs/prompts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "desktop/look/words.h"
#include "formats/save_file.h"
#include "store/option_files.h"

namespace parlour::desktop {
namespace {

std::optional<std::filesystem::path> chosen_file(QFileDialog& dialog, const Message& kind) {
    dialog.setNameFilters({translated(kind), translated(say("All files (*)"))});
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return QFile::encodeName(dialog.selectedFiles().constFirst()).toStdString();
}

Message saved_games() {
    return say("Parlour games (*{0})", save_extension);
}

}  // namespace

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

std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent) {
    QFileDialog dialog(parent, translated(say("Open a game")));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosen_file(dialog, saved_games());
}

std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent, std::string_view game_id) {
    QFileDialog dialog(parent, translated(say("Save the game")));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QString::fromUtf8(save_extension));
    dialog.selectFile(QString::fromUtf8(game_id) + QString::fromUtf8(save_extension));
    return chosen_file(dialog, saved_games());
}

std::optional<std::string> ask_option_file(QWidget* parent, const FileChoice& choice) {
    QFileDialog dialog(parent, translated(choice.label));
    dialog.setFileMode(QFileDialog::ExistingFile);
    const auto path = chosen_file(dialog, say("Text files (*.txt *.csv *.tsv)"));
    return path ? std::optional(load_option_file(choice, *path)) : std::nullopt;
}

}  // namespace parlour::desktop
