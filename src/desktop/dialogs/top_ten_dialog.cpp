#include "desktop/dialogs/top_ten_dialog.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>

#include "core/decimal.h"
#include "desktop/dialogs/dialog_parts.h"
#include "desktop/language/dates.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

struct List {
    QString title;
    std::vector<Score> scores;
};

std::vector<List> read_lists(const TopTens& top_tens, const GameModel& game, const Options& first) {
    std::vector<List> lists{{options_text(game.options, first), top_tens.best(game, first)}};
    if (game.ranking->has_combined_list) {
        lists.push_back(
            {translated(say("All boards together")), top_tens.best(game, std::nullopt)});
    }
    for (const Options& options : top_tens.option_sets(game)) {
        if (options == first) continue;
        lists.push_back({options_text(game.options, options), top_tens.best(game, options)});
    }
    return lists;
}

QTableWidget* make_table(const Ranking& ranking) {
    QStringList titles{translated(say("Name")), translated(say("Seconds"))};
    for (const Ranking::Column& column : ranking.columns) titles << translated(column.title);
    titles << translated(say("Date"));

    auto* table = new QTableWidget(10, static_cast<int>(titles.size()));
    table->setHorizontalHeaderLabels(titles);
    table->setAccessibleName(translated(say("Top ten")));
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionBehavior(QTableWidget::SelectRows);
    table->setSelectionMode(QTableWidget::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->setMinimumSectionSize(screen_is_narrow() ? 56 : 80);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setHighlightSections(false);
    }
    return table;
}

void fill(QTableWidget& table, const Ranking& ranking, const List& list,
          std::optional<ScoreId> lit) {
    table.clearSelection();
    table.clearContents();
    for (int row = 0; row < std::ssize(list.scores); ++row) {
        const Score& score = list.scores[row];
        std::vector<Message> cells{score.name.empty() ? say("Anonymous") : verbatim(score.name),
                                   decimal(score_time_text(score.time))};
        for (const Ranking::Column& column : ranking.columns) {
            cells.push_back(column.cell(score.options, score.points));
        }
        const QDate day =
            QDate::fromString(QString::fromStdString(score.date).left(10), Qt::ISODate);
        cells.push_back(verbatim(day_text(day).toStdString()));
        for (int column = 0; column < std::ssize(cells); ++column) {
            table.setItem(row, column, new QTableWidgetItem(translated(cells[column])));
        }
        if (score.id == lit) table.selectRow(row);
    }
}

}  // namespace

std::optional<ScoreId> show_top_ten(QWidget* parent, const TopTens& top_tens, const GameModel& game,
                                    const Options& options, std::optional<ScoreId> lit) {
    const std::vector<List> lists = read_lists(top_tens, game, options);
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(say("Top ten")));
    auto* chooser = new QComboBox;
    // A long list of options must not widen the dialog.
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    dialog.resize(QSize(580, 560).boundedTo(room_for_dialog()));
    QTableWidget* table = make_table(*game.ranking);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    QVBoxLayout* column = make_column(dialog);
    column->addWidget(make_label("heading", translated(say("{0}: top ten", game.name))));
    column->addWidget(chooser);
    QLabel* whole_title = make_paragraph("quiet");
    column->addWidget(whole_title);
    column->addWidget(table, 1);
    column->addWidget(make_paragraph(
        "quiet",
        translated(say("Only a person's game on a new board counts, with no hint or undo."))));
    column->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(chooser, &QComboBox::currentIndexChanged, table, [&](int index) {
        fill(*table, *game.ranking, lists[index], lit);
        constexpr int margins_and_arrow = 90;
        whole_title->setText(lists[index].title);
        whole_title->setVisible(chooser->fontMetrics().horizontalAdvance(lists[index].title) >
                                dialog.width() - margins_and_arrow);
    });
    QPushButton* watch_button =
        buttons->addButton(translated(say("Watch")), QDialogButtonBox::ActionRole);
    const auto watchable = [&]() -> std::optional<ScoreId> {
        const std::vector<Score>& scores = lists[chooser->currentIndex()].scores;
        const QModelIndexList rows = table->selectionModel()->selectedRows();
        if (rows.isEmpty() || rows[0].row() >= std::ssize(scores)) return std::nullopt;
        const Score& score = scores[rows[0].row()];
        return score.has_record ? std::optional(score.id) : std::nullopt;
    };
    const auto watch_selected = [&] {
        if (watchable()) dialog.accept();
    };
    watch_button->setEnabled(false);
    QObject::connect(table, &QTableWidget::itemSelectionChanged, watch_button,
                     [&] { watch_button->setEnabled(watchable().has_value()); });
    QObject::connect(watch_button, &QPushButton::clicked, &dialog, watch_selected);
    QObject::connect(table, &QTableWidget::doubleClicked, &dialog, watch_selected);
    for (const List& list : lists) chooser->addItem(list.title);
    chooser->setHidden(lists.front().title.isEmpty());  // The game has no options.
    buttons->setFocus();
    return dialog.exec() == QDialog::Accepted ? watchable() : std::nullopt;
}

}  // namespace parlour::desktop
