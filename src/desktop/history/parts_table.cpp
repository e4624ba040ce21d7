#include "desktop/history/parts_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "desktop/history/history_words.h"
#include "desktop/look/row_table.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"
#include "store/history/wording.h"

namespace parlour::desktop {
namespace {

using history::Result;

enum Column { name, games, won, drawn, lost, bar, streak, longest, best, column_count };

/// Paints the three counts beside it as the shares of one bar.
class ShareBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const auto count = [&](int column) { return index.siblingAtColumn(column).data().toInt(); };
        const int all = count(won) + count(drawn) + count(lost);
        double left = option.rect.left() + 4;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        for (const auto& [column, result] :
             {std::pair(won, Result::win), {drawn, Result::draw}, {lost, Result::loss}}) {
            if (count(column) == 0) continue;
            const double length = (option.rect.width() - 22.0) * count(column) / all;
            painter->setBrush(to_qt(colour_of(result).faded(column == won ? 1 : 0.55)));
            painter->drawRoundedRect(
                QRectF(left, option.rect.center().y() - 3, std::max(length - 2, 1.0), 8), 3, 3);
            left += length;
        }
        painter->restore();
    }
};

QStringList texts_of(const history::Part& part) {
    const history::Totals& totals = part.totals;
    const QString none = "–";
    const auto count = [&](int value) {
        return totals.percent_won() ? QString::number(value) : none;
    };
    return {part.level ? name_or_board(level_name(part.game, *part.level), part.game, *part.level)
                       : translated(history::game_name(part.game)),
            QString::number(totals.games),
            count(totals.wins),
            count(totals.draws),
            count(totals.losses),
            {},
            count(totals.streak),
            count(totals.best_streak),
            totals.best ? translated(best_text(part.game, *totals.best)) : none};
}

}  // namespace

PartsTable::PartsTable(Choose choose) : QTableWidget(0, column_count) {
    show_as_rows(*this, translated(say("Results")));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegateForColumn(bar, new ShareBar(this));
    for (const int column : {name, bar}) {
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    const auto on_row = [this, tell = std::move(choose)](int row) {
        if (!of_one_game_) tell(item(row, name)->data(Qt::UserRole).toString().toStdString());
    };
    connect(this, &QTableWidget::cellClicked, this, on_row);
    connect(this, &QTableWidget::cellActivated, this, on_row);
}

void PartsTable::list(const std::vector<history::Part>& parts, bool of_one_game) {
    of_one_game_ = of_one_game;
    QStringList titles;
    for (const Message& title : {of_one_game ? say("Level") : say("Game"), say("Games"), say("Won"),
                                 say("Drawn"), say("Lost"), Message{}, say("Streak"),
                                 say("Longest"), say("Best##column of best times and scores")}) {
        titles << translated(title);
    }
    setHorizontalHeaderLabels(titles);
    setRowCount(0);
    setRowCount(static_cast<int>(parts.size()));
    // Otherwise every new cell has all the columns measured again.
    QSignalBlocker quiet(model());
    for (int row = 0; row < rowCount(); ++row) {
        const QStringList texts = texts_of(parts[row]);
        for (int column = 0; column < column_count; ++column) {
            setItem(row, column, new QTableWidgetItem(texts[column]));
        }
        item(row, name)->setData(Qt::UserRole, QString::fromStdString(parts[row].game));
    }
    quiet.unblock();
    setCurrentCell(0, name, QItemSelectionModel::NoUpdate);
    fit_columns();
    constexpr int frame = 16;
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + frame);
}

void PartsTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fit_columns();
}

void PartsTable::fit_columns() {
    constexpr int wide_enough = 640;
    const bool narrow = width() < wide_enough;
    for (const int column : {games, bar, streak}) setColumnHidden(column, narrow);
    setColumnHidden(best, !of_one_game_);
    // Long titles push out the columns that say least, before they squeeze the names.
    const auto wanted = [this] {
        int sum = 0;
        for (int column = 0; column < column_count; ++column) {
            if (isColumnHidden(column)) continue;
            sum += std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        }
        return sum;
    };
    for (const int column : {longest, drawn}) setColumnHidden(column, false);
    for (const int column : {bar, games, streak, longest, drawn}) {
        if (wanted() > viewport()->width()) setColumnHidden(column, true);
    }
}

}  // namespace parlour::desktop
