#include "desktop/play/move_list.h"

#include <QHeaderView>

#include "desktop/board/item_painter.h"
#include "desktop/language/renewal.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

QIcon icon_of(const scene::Sprite& piece, int icon_side, double pixel_ratio) {
    QPixmap picture(QSize(icon_side, icon_side) * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint_badge(painter, piece, QRect(0, 0, icon_side, icon_side));
    painter.end();
    return icon_showing(picture);
}

}  // namespace

MoveList::MoveList() : QTableWidget(0, 1) {
    setAccessibleName(translated(say("Moves")));
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setWordWrap(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setMinimumWidth(36);
    on_language_change(this, [this] { write_rows(0); });
    suit_font();
}

void MoveList::suit_font() {
    const int line = fontMetrics().height();
    setIconSize({line, line});
    verticalHeader()->setDefaultSectionSize(line + 8);
}

void MoveList::set(const std::vector<ListedMove>& moves,
                   const std::vector<scene::SeatCard>& seats) {
    std::vector<scene::Sprite> pieces;
    pieces.reserve(seats.size());
    for (const scene::SeatCard& seat : seats) pieces.push_back(seat.piece);
    if (pieces != pieces_) shown_.clear();
    if (moves == shown_ && rowCount() == std::ssize(moves)) return;

    const auto unchanged = std::ranges::mismatch(moves, shown_).in1 - moves.begin();
    shown_ = moves;
    pieces_ = std::move(pieces);
    write_rows(static_cast<int>(unchanged));
}

void MoveList::write_rows(int first) {
    setRowCount(static_cast<int>(shown_.size()));
    PerSeat<QIcon> icons;
    for (int row = first; row < rowCount(); ++row) {
        const ListedMove& move = shown_[row];
        QIcon& icon = icons[move.seat];
        if (icon.isNull())
            icon = icon_of(pieces_[move.seat], iconSize().width(), devicePixelRatio());
        // A space after each comma lets a long move be cut at a word.
        const QString text = translated(move.text).replace(",", ", ");
        setItem(row, 0, new QTableWidgetItem(icon, text));
        item(row, 0)->setToolTip(text.toHtmlEscaped());
    }
    scrollToBottom();
    viewport()->update();
}

void MoveList::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() != QEvent::StyleChange && event->type() != QEvent::FontChange) return;
    suit_font();
    write_rows(0);
}

void MoveList::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() > 0) return;
    QPainter painter(viewport());
    painter.setPen(to_qt(scene::palette::quiet_ink));
    // The empty column of move numbers takes a part of the left.
    painter.drawText(viewport()->rect().adjusted(0, 0, -verticalHeader()->width(), 0),
                     Qt::AlignCenter | Qt::TextWordWrap, translated(say("No moves yet")));
}

/// The cards above take more room or less, which must not hide the latest move.
void MoveList::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    scrollToBottom();
}

}  // namespace parlour::desktop
