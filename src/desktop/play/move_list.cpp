#include "desktop/play/move_list.h"

#include <QHeaderView>

#include "desktop/board/item_painter.h"
#include "desktop/language/renewal.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

constexpr int icon_side = 18;

QIcon icon_of(const scene::Sprite& piece, double pixel_ratio) {
    QPixmap picture(QSize(icon_side, icon_side) * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint_badge(painter, piece, {0, 0, icon_side, icon_side});
    painter.end();
    return picture;
}

}  // namespace

MoveList::MoveList() : QTableWidget(0, 1) {
    setAccessibleName(translated(say("Moves")));
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setIconSize({icon_side, icon_side});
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
    on_language_change(this, [this] { shown_.clear(); });
}

void MoveList::set(const std::vector<ListedMove>& moves,
                   const std::vector<scene::SeatCard>& seats) {
    std::vector<scene::Sprite> pieces;
    pieces.reserve(seats.size());
    for (const scene::SeatCard& seat : seats) pieces.push_back(seat.piece);
    if (pieces != pieces_ || theme_ != current_theme()) shown_.clear();
    if (moves == shown_ && rowCount() == std::ssize(moves)) return;

    const auto unchanged = std::ranges::mismatch(moves, shown_).in1 - moves.begin();
    setRowCount(static_cast<int>(moves.size()));
    PerSeat<QIcon> icons;
    for (int row = static_cast<int>(unchanged); row < rowCount(); ++row) {
        QIcon& icon = icons[moves[row].seat];
        if (icon.isNull()) icon = icon_of(pieces[moves[row].seat], devicePixelRatio());
        // A space after each comma lets a long move be cut at a word.
        const QString text = translated(moves[row].text).replace(",", ", ");
        setItem(row, 0, new QTableWidgetItem(icon, text));
        item(row, 0)->setToolTip(text.toHtmlEscaped());
    }
    shown_ = moves;
    pieces_ = pieces;
    theme_ = current_theme();
    scrollToBottom();
}

/// The cards above take more room or less, which must not hide the latest move.
void MoveList::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    scrollToBottom();
}

}  // namespace parlour::desktop
