#include "desktop/study/summary_card.h"

#include <QBoxLayout>

#include "desktop/board/item_painter.h"
#include "desktop/language/renewal.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"
#include "desktop/study/verdict_look.h"

namespace parlour::desktop {
namespace {

using coach::Verdict;

constexpr std::array verdicts{Verdict::blunder, Verdict::mistake, Verdict::inaccuracy,
                              Verdict::good, Verdict::best};
constexpr int small_sign = 18;
constexpr int column_width = 42;

}  // namespace

/// A row for each verdict, and a column for each seat.
class SummaryCard::Tally : public QWidget {
public:
    explicit Tally(const StudyPresenter& study) : study_(study) {
        setFixedHeight(row_height() * static_cast<int>(verdicts.size() + 1));
    }

    void set_pieces(const std::vector<scene::Sprite>& pieces) {
        pieces_ = pieces;
        update();
    }

    void refresh() {
        QStringList counts;
        for (Seat seat = 0; seat < std::ssize(study_.players()); ++seat) {
            for (const Verdict verdict : verdicts) {
                counts << translated(say("{0}, {1}: {2}", display_name(study_.players(), seat),
                                         verdict_name(verdict),
                                         study_.analysis().count_of(verdict, seat)));
            }
        }
        setAccessibleName(counts.join('\n'));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        QRect row(0, 0, width(), row_height());
        painter.setFont(strong);
        painter.drawText(row, Qt::AlignVCenter, translated(say("Verdicts")));
        for (Seat seat = 0; seat < std::ssize(pieces_); ++seat) {
            paint_badge(painter, pieces_[seat], sign_in(cell_of(row, seat)));
        }
        for (const Verdict verdict : verdicts) {
            row.translate(0, row_height());
            paint_verdict(painter, sign_in({row.topLeft(), QSize(small_sign + 2, row.height())}),
                          verdict);
            painter.setFont(font());
            painter.setPen(to_qt(scene::palette::ink));
            painter.drawText(row.adjusted(small_sign + 10, 0, 0, 0), Qt::AlignVCenter,
                             translated(verdict_name(verdict)));
            for (Seat seat = 0; seat < std::ssize(study_.players()); ++seat) {
                const int count = study_.analysis().count_of(verdict, seat);
                painter.setFont(count > 0 ? strong : font());
                painter.setPen(to_qt(count > 0 ? verdict_ink(verdict) : scene::palette::quiet_ink));
                painter.drawText(cell_of(row, seat), Qt::AlignCenter, QString::number(count));
            }
        }
    }

private:
    [[nodiscard]] int row_height() const { return fontMetrics().height() + 5; }
    [[nodiscard]] QRect cell_of(const QRect& row, Seat seat) const {
        const int from_right = static_cast<int>(study_.players().size()) - seat;
        return {width() - from_right * column_width, row.y(), column_width, row.height()};
    }
    [[nodiscard]] static QRect sign_in(const QRect& cell) {
        return {cell.center() - QPoint(small_sign, small_sign) / 2 + QPoint(1, 1),
                QSize(small_sign, small_sign)};
    }

    const StudyPresenter& study_;
    std::vector<scene::Sprite> pieces_;
};

SummaryCard::SummaryCard(StudyPresenter& study)
    : study_(study),
      tally_(new Tally(study)),
      none_(make_paragraph("quiet")),
      points_(new QVBoxLayout) {
    points_->setSpacing(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 4, 2);
    column->addWidget(make_label("strong", translated(say("Turning points"))));
    column->addWidget(none_);
    column->addLayout(points_);
    column->addSpacing(2);
    column->addWidget(tally_);
    column->addStretch();
    connect(&study.analysis(), &Analysis::changed, this, &SummaryCard::refresh);
    on_language_change(this, [this] { refresh(); });
}

void SummaryCard::set_pieces(const std::vector<scene::Sprite>& pieces) {
    tally_->set_pieces(pieces);
}

void SummaryCard::add_button() {
    const std::size_t index = buttons_.size();
    QPushButton* button = buttons_.emplace_back(make_button("row", {}));
    button->setIconSize({small_sign + 2, small_sign + 2});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    points_->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, index] {
        const coach::Review& review = study_.analysis().review();
        emit turning_point_chosen(
            study_.analysis().position_after(review.moves[review.turning_points.at(index)]));
    });
}

void SummaryCard::refresh() {
    const Analysis& analysis = study_.analysis();
    const coach::Review& review = analysis.review();
    tally_->refresh();
    none_->setText(analysis.phase() == Analysis::Phase::complete
                       ? translated(say("No one move decided this game."))
                       : translated(say("None so far.")));
    none_->setVisible(review.turning_points.empty());
    while (buttons_.size() < review.turning_points.size()) add_button();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QPushButton* button = buttons_[index];
        button->setVisible(index < review.turning_points.size());
        if (index >= review.turning_points.size()) continue;
        const coach::ReviewedMove& move = review.moves[review.turning_points[index]];
        const Message text = say("Move {0}: {1} · {2}", analysis.position_after(move), move.action,
                                 display_name(study_.players(), move.seat));
        button->setText(" " + translated(text).replace("&", "&&"));
        button->setAccessibleDescription(translated(verdict_name(move.verdict)));
        button->setIcon(
            icon_showing(verdict_picture(move.verdict, small_sign + 2, devicePixelRatio())));
    }
}

}  // namespace parlour::desktop
