#include "desktop/play/move_list.h"

#include <QHeaderView>

#include "desktop/board/stamps.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

MoveList::MoveList() : QTableWidget(0, 1) {
    setAccessibleName(tr("Moves"));
    setFocusPolicy(Qt::NoFocus);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setWordWrap(false);
    setMinimumHeight(40);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setMinimumWidth(36);
}

void MoveList::set(const std::vector<ListedMove>& moves,
                   const std::vector<scene::SeatCard>& seats) {
    std::vector<scene::Sprite> pieces;
    pieces.reserve(seats.size());
    for (const scene::SeatCard& seat : seats) pieces.push_back(seat.piece);
    if (pieces != pieces_) shown_.clear();
    if (moves == shown_ && rowCount() == std::ssize(moves)) return;

    const auto unchanged = std::ranges::mismatch(moves, shown_).in1 - moves.begin();
    setRowCount(static_cast<int>(moves.size()));
    for (int row = static_cast<int>(unchanged); row < rowCount(); ++row) {
        const QIcon icon(QPixmap::fromImage(stamp(pieces[moves[row].seat], {32, 32})));
        // A space after each comma lets a long move be cut at a word.
        const QString text = translated(moves[row].text).replace(",", ", ");
        setItem(row, 0, new QTableWidgetItem(icon, text));
        item(row, 0)->setToolTip(text.toHtmlEscaped());
    }
    shown_ = moves;
    pieces_ = pieces;
    scrollToBottom();
}

void MoveList::mark(int count) {
    clearSelection();
    QTableWidgetItem* move = item(count - 1, 0);
    if (!move) return;
    move->setSelected(true);
    scrollToItem(move);
}

}  // namespace parlour::desktop
