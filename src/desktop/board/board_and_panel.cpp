#include "desktop/board/board_and_panel.h"

#include <QApplication>

#include "desktop/board/board_widget.h"

namespace parlour::desktop {
namespace {

constexpr int border = 8;
constexpr int panel_width = 316;
constexpr int narrowest_beside = 700;

/// In quarters, since each change restyles the panel.
double zoom_for(QSize page) {
    constexpr double largest_usual = 1100;
    const double size = std::min(1.0 * page.height(), page.width() / 1.4);
    return std::clamp(std::floor(4 * size / largest_usual) / 4, 1.0, 2.0);
}

}  // namespace

BoardAndPanel::BoardAndPanel(QWidget& page, BoardWidget& board, QLayout* around_board,
                             QWidget& panel, Follower follower)
    : QBoxLayout(LeftToRight, &page), board_(board), panel_(panel), follower_(std::move(follower)) {
    setContentsMargins(border, 0, border, border);
    QBoxLayout::setSpacing(0);
    // Not the layout's own minimum, or the window could never become narrow enough to change it.
    page.setMinimumSize(460, 480);
    around_board ? addLayout(around_board, 1) : addWidget(&board, 1);
    addWidget(&panel);
    panel.setFixedWidth(panel_width);
    page.installEventFilter(this);
    connect(&board.timeline(), &Timeline::scene_changed, this, &BoardAndPanel::keep_together);
}

QSize BoardAndPanel::page_size_for(QSizeF board, QSize room) {
    constexpr int least_side = 540;
    const QSize rest(panel_width + 2 * border, border);
    if (board.width() < least_side && board.height() < least_side)
        board.scale(least_side, least_side, Qt::KeepAspectRatio);
    board.scale(board.boundedTo(room - rest), Qt::KeepAspectRatio);
    return (board.toSize() + rest).expandedTo({narrowest_beside, least_side}).boundedTo(room);
}

bool BoardAndPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place_panel();
    return false;
}

void BoardAndPanel::place_panel() {
    const QSize page = parentWidget()->size();
    const bool narrow = page.width() < narrowest_beside || page.width() < page.height();
    setDirection(narrow ? TopToBottom : LeftToRight);
    enlarge_panel(zoom_for(page));
    const int width = qRound(panel_width * zoom_);
    panel_.setMinimumWidth(narrow ? 0 : width);
    panel_.setMaximumWidth(narrow ? QWIDGETSIZE_MAX : width);
    follower_(narrow);
    keep_together();
}

/// By a style sheet, since under one a widget's font does not pass to its children.
void BoardAndPanel::enlarge_panel(double zoom) {
    constexpr double heading_points = 14;
    if (std::exchange(zoom_, zoom) == zoom) return;
    const QString sheet("QWidget { font-size: %1pt; } QLabel[role=heading] { font-size: %2pt; }");
    panel_.setStyleSheet(
        sheet.arg(QApplication::font().pointSizeF() * zoom).arg(heading_points * zoom));
}

/// Width that the board cannot use goes outside the pair, and not between them.
void BoardAndPanel::keep_together() {
    const QSize page = parentWidget()->size();
    const scene::Rect bounds = board_.timeline().scene().bounds;
    int side = border;
    if (!below() && bounds.height > 0) {
        constexpr double air = 0.12;
        const double board = page.height() * (bounds.width / bounds.height + air);
        side = std::max(border, qRound((page.width() - panel_width * zoom_ - board) / 2));
    }
    setContentsMargins(side, 0, side, below() ? 0 : border);
}

}  // namespace parlour::desktop
