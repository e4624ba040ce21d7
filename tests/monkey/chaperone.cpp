#include "monkey/chaperone.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

#include "monkey/hands.h"

namespace parlour::test {
namespace {

/// Empty if there is nothing to open yet.
QString file_for(const QFileDialog& dialog, const QDir& folder, Random& random) {
    if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
        const QStringList names = folder.entryList(QDir::Files);
        return names.empty() ? QString() : folder.filePath(random.pick(names));
    }
    static const QRegularExpression extension(R"(\*(\.\w+))");
    const QString kind = extension.match(random.pick(dialog.nameFilters())).captured(1);
    return folder.filePath("file" + QString::number(random.below(4)) + kind);
}

}  // namespace

bool needs_chaperone(const QWidget& dialog) {
    static const QStringList kinds{"QFileDialog", "HostDialog", "JoinDialog", "EnginesDialog"};
    return kinds.contains(class_of(dialog));
}

void chaperone(QWidget& dialog, const QString& folder, Random& random) {
    dialog.repaint();
    auto* chooser = qobject_cast<QFileDialog*>(&dialog);
    const QString file = chooser && random.percent(80) ? file_for(*chooser, folder, random) : "";
    if (!file.isEmpty()) {
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        if (chooser->selectedFiles() == QStringList{file}) {
            return static_cast<QDialog*>(chooser)->accept();
        }
    }
    dialog.close();
}

}  // namespace parlour::test
