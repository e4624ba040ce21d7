#include "desktop/study/line_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "desktop/board/item_painter.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"
#include "desktop/study/verdict_look.h"

namespace parlour::desktop {

namespace palette = scene::palette;

class LineList::Rows : public QAbstractListModel {
public:
    Rows(const StudyPresenter& study, QObject* parent)
        : QAbstractListModel(parent), study_(study) {}

    void reload() {
        beginResetModel();
        count_ = study_.real_time() ? 0 : study_.replay().length();
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : count_;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const int position = index.row() + 1;
        if (position < 1 || position > study_.replay().length()) return {};
        // A space after each comma lets a long move be cut at a word.
        const QString text = translated(study_.replay().move_at(position).text).replace(",", ", ");
        if (role == Qt::DisplayRole) return text;
        if (role == Qt::ToolTipRole) return text.toHtmlEscaped();
        const auto* move = study_.judged_move(position);
        if (role != Qt::AccessibleDescriptionRole || !move) return {};
        return translated(verdict_name(move->verdict));
    }

private:
    const StudyPresenter& study_;
    int count_ = 0;
};

class LineList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(LineList* list) : QStyledItemDelegate(list), list_(*list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Replay& replay = list_.study_.replay();
        const int position = index.row() + 1;
        if (position > replay.length()) return;
        const bool here = position == list_.study_.place_of_move();
        const bool aside = position > replay.shared_length();
        QRect row = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(to_qt(here ? palette::accent_wash : palette::window));
        if (here || option.state & QStyle::State_MouseOver) painter->drawRoundedRect(row, 7, 7);
        if (aside) painter->fillRect(row.x(), row.y(), 3, row.height(), to_qt(palette::accent));

        const int number_width = option.fontMetrics.horizontalAdvance("000") + 6;
        painter->setPen(to_qt(palette::quiet_ink));
        painter->drawText(QRect(row.topLeft(), QSize(number_width, row.height())),
                          Qt::AlignRight | Qt::AlignVCenter, QString::number(position));
        row.adjust(number_width + 8, 0, -6, 0);
        const Seat seat = replay.move_at(position).seat;
        if (seat < std::ssize(list_.pieces_)) {
            paint_badge(*painter, list_.pieces_[seat],
                        QRect(row.x(), row.center().y() - 8, 18, 18));
        }
        row.adjust(26, 0, 0, 0);
        if (const auto* move = list_.study_.judged_move(position)) {
            row.setRight(paint_judgement(*painter, row, move->verdict));
        }

        QFont font = option.font;
        font.setItalic(aside);
        if (here) font.setWeight(QFont::DemiBold);
        painter->setFont(font);
        painter->setPen(to_qt(palette::ink));
        const QString text =
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, row.width());
        painter->drawText(row, Qt::AlignVCenter, text);
        row.adjust(painter->fontMetrics().horizontalAdvance(text) + 8, 0, 0, 0);
        if (replay.branches_at(position - 1).size() > 1 && row.width() > 10)
            paint_fork(*painter, row);
        painter->restore();
    }

private:
    /// At the right. Gives the edge of the room that is left.
    static int paint_judgement(QPainter& painter, const QRect& room, coach::Verdict verdict) {
        paint_verdict(painter, QRect(room.right() - 18, room.center().y() - 8, 18, 18), verdict);
        QFont font = painter.font();
        font.setPointSizeF(0.9 * font.pointSizeF());
        if (verdict >= coach::Verdict::inaccuracy) font.setWeight(QFont::DemiBold);
        painter.setFont(font);
        painter.setPen(to_qt(verdict_ink(verdict)));
        QRect used;
        painter.drawText(room.adjusted(0, 0, -25, 0), Qt::AlignRight | Qt::AlignVCenter,
                         translated(verdict_name(verdict)), &used);
        return used.left() - 4;
    }

    /// Beside a move that has an alternative.
    static void paint_fork(QPainter& painter, const QRect& room) {
        painter.translate(room.x() + 4.5, QRectF(room).center().y());
        painter.setPen(QPen(to_qt(palette::accent), 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{0, 5, 0, 0}, {0, 0, -4, -5}, {0, 0, 4, -5}});
    }

    const LineList& list_;
};

LineList::LineList(StudyPresenter& study) : study_(study) {
    auto* rows = new Rows(study, this);
    setModel(rows);
    setItemDelegate(new Painter(this));
    setAccessibleName(translated(say("Moves")));
    set_role(this, "bare");
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QListView::pressed, &study,
            [&study](const QModelIndex& index) { study.seek(index.row() + 1); });
    connect(&study, &StudyPresenter::line_changed, this, [this, rows] {
        rows->reload();
        show_place();
    });
    connect(&study, &StudyPresenter::changed, this, [this] {
        if (shown_position_ != study_.replay().position()) show_place();
        viewport()->update();
    });
}

void LineList::set_pieces(std::vector<scene::Sprite> pieces) {
    pieces_ = std::move(pieces);
    viewport()->update();
}

void LineList::show_place() {
    shown_position_ = study_.replay().position();
    // With the next move, so that it can be clicked.
    for (const int row : {shown_position_, shown_position_ - 1}) scrollTo(model()->index(row, 0));
}

void LineList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    show_place();
}

}  // namespace parlour::desktop
