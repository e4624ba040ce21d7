#include "desktop/dialogs/record_dialogs.h"

#include <QAbstractListModel>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListView>
#include <QPushButton>
#include <QVBoxLayout>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/prompts.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "formats/formats.h"

namespace parlour::desktop {
namespace {

struct FileKind {
    Message name;
    std::string_view extension;
};

/// The first kind is the default, and a name without an extension gets the chosen kind's.
std::optional<std::filesystem::path> ask_file_to_write(QWidget* parent, const Message& title,
                                                       std::string_view game_id,
                                                       const std::vector<FileKind>& kinds) {
    QStringList filters;
    for (const auto& [name, extension] : kinds)
        filters << translated(say("{0} (*{1})", name, extension));
    QFileDialog dialog(parent, translated(title));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(QString::fromUtf8(kinds.front().extension));
    dialog.selectFile(QString::fromUtf8(game_id) + QString::fromUtf8(kinds.front().extension));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        const auto chosen = filters.indexOf(filter);
        if (chosen >= 0) dialog.setDefaultSuffix(QString::fromUtf8(kinds[chosen].extension));
    });
    return chosen_file(dialog);
}

/// Asks only for the titles that are on the screen, since a file may hold very many games.
class GameTitles : public QAbstractListModel {
public:
    explicit GameTitles(const Collection& games) : games_(games) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(games_.games.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) return {};
        return translated(say("{0}.  {1}", index.row() + 1, games_.games[index.row()].title()));
    }

private:
    const Collection& games_;
};

}  // namespace

std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent) {
    QStringList patterns;
    for (const Format& format : formats()) {
        if (format.read) patterns << '*' + QString::fromUtf8(format.extension);
    }
    QFileDialog dialog(parent, translated(say("Open a game")));
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters({translated(say("Games ({0})", patterns.join(' ').toStdString())),
                           translated(say("All files (*)"))});
    return chosen_file(dialog);
}

std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent, std::string_view game_id) {
    const Format& save = formats().front();
    return ask_file_to_write(parent, say("Save the game"), game_id, {{save.name, save.extension}});
}

std::optional<std::filesystem::path> ask_file_to_export(QWidget* parent, const Record& record) {
    std::vector<FileKind> kinds;
    for (const Format& format : formats().subspan(1)) {
        if (!format.check(record)) kinds.push_back({format.name, format.extension});
    }
    kinds.push_back({say("PNG picture"), ".png"});
    return ask_file_to_write(parent, say("Export the game"), record.game->id, kinds);
}

std::optional<std::filesystem::path> ask_file_for_table(QWidget* parent, std::string_view name) {
    return ask_file_to_write(parent, say("Export the games"), name, {{say("CSV table"), ".csv"}});
}

std::optional<int> ask_which_game(QWidget* parent, const Collection& games) {
    constexpr QSize usual_size(520, 420);
    GameTitles titles(games);
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(say("Choose a game")));
    auto* list = new QListView;
    list->setUniformItemSizes(true);
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setModel(&titles);
    list->setCurrentIndex(titles.index(0));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* open = make_button("primary", translated(say("Open")));
    buttons->addButton(open, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListView::doubleClicked, &dialog, &QDialog::accept);

    QVBoxLayout* column = make_column(dialog);
    const auto count = static_cast<int>(games.games.size());
    column->addWidget(make_label("heading", translated(say_count(count, "{0} game", "{0} games"))));
    column->addWidget(list);
    column->addWidget(buttons);
    open->setDefault(true);
    dialog.resize(usual_size.boundedTo(room_for_dialog()));
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return list->currentIndex().row();
}

}  // namespace parlour::desktop
