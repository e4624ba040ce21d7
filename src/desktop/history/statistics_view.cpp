#include "desktop/history/statistics_view.h"

#include <QApplication>
#include <QBoxLayout>

#include "desktop/history/progress_plot.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "store/history/wording.h"

namespace parlour::desktop {
namespace {

constexpr int gap = 12;

/// Its parent is the card.
QBoxLayout* make_card(const char* role, QBoxLayout::Direction direction) {
    auto* card = new QFrame;
    set_role(card, role);
    auto* inside = new QBoxLayout(direction, card);
    inside->setContentsMargins(16, 12, 16, 12);
    return inside;
}

QString footnote_of(const history::Totals& totals) {
    QStringList sentences;
    if (totals.helped > 0) {
        sentences << translated(
            say_count(totals.helped, "{0} game had help, and adds to no streak or best time.",
                      "{0} games had help, and add to no streak or best time."));
    }
    if (totals.kept > totals.games) {
        sentences << translated(say_count(totals.kept - totals.games,
                                          "{0} practice game is not counted.",
                                          "{0} practice games are not counted."));
    }
    return sentences.join(' ');
}

}  // namespace

StatisticsView::StatisticsView(PartsTable::Choose choose_game,
                               const std::function<void(int level)>& play)
    : advice_title_(make_paragraph("heading")),
      advice_reason_(make_paragraph("plain")),
      advice_button_(make_button("primary", {})),
      plot_title_(make_label("strong")),
      plot_note_(make_label("quiet")),
      plot_(new ProgressPlot),
      parts_(new PartsTable(std::move(choose_game))),
      footnote_(make_paragraph("quiet")) {
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addLayout(make_tiles());
    column->addWidget(make_advice());
    column->addWidget(make_plot_card());
    column->addWidget(parts_);
    column->addWidget(footnote_);
    column->addStretch();
    setWidget(sheet);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    set_role(this, "bare");
    setAccessibleName(translated(say("Statistics")));

    connect(advice_button_, &QPushButton::clicked, this, [this, play] { play(next_level_); });
    connect(parts_, &PartsTable::currentCellChanged, this, [this](int row) {
        // Not under a pressed button, whose release would then miss the row.
        if (row < 0 || !parts_->hasFocus() || QApplication::mouseButtons() != Qt::NoButton) return;
        ensureVisible(0, parts_->y() + parts_->rowViewportPosition(row), 0,
                      3 * parts_->rowHeight(row));
    });
}

QLayout* StatisticsView::make_tiles() {
    const std::array captions{say("Games"), say("Won"), say("Streak"), say("Best streak")};
    auto* row = new QHBoxLayout;
    row->setSpacing(gap);
    for (std::size_t index = 0; index < captions.size(); ++index) {
        QBoxLayout* tile = make_card("card", QBoxLayout::TopToBottom);
        tile->setSpacing(0);
        tile->setContentsMargins(4, 8, 4, 10);
        figures_[index] = make_label("title");
        figures_[index]->setAccessibleDescription(translated(captions[index]));
        tile->addWidget(figures_[index], 0, Qt::AlignHCenter);
        tile->addWidget(make_label("quiet", translated(captions[index])), 0, Qt::AlignHCenter);
        row->addWidget(tile->parentWidget(), 1);
    }
    return row;
}

QWidget* StatisticsView::make_advice() {
    QBoxLayout* row = make_card("lit", QBoxLayout::LeftToRight);
    auto* words = new QVBoxLayout;
    row->setSpacing(gap);
    row->addLayout(words, 1);
    row->addWidget(advice_button_);
    words->setSpacing(2);
    words->addWidget(advice_title_);
    words->addWidget(advice_reason_);
    return row->parentWidget();
}

QWidget* StatisticsView::make_plot_card() {
    QBoxLayout* column = make_card("card", QBoxLayout::TopToBottom);
    auto* titles = new QHBoxLayout;
    column->addLayout(titles);
    column->addWidget(plot_);
    titles->addWidget(plot_title_, 1);
    titles->addWidget(plot_note_);
    return column->parentWidget();
}

void StatisticsView::present(const history::Statistics& statistics, const std::string& game) {
    const history::Totals& totals = statistics.totals;
    const auto share = totals.percent_won();
    const std::array figures{verbatim(totals.games), say("{0}%", share.value_or(0)),
                             verbatim(totals.streak), verbatim(totals.best_streak)};
    for (std::size_t index = 0; index < figures.size(); ++index) {
        figures_[index]->setText(translated(figures[index]));
        figures_[index]->parentWidget()->setVisible(index == 0 || share);
    }

    advice_button_->parentWidget()->setVisible(statistics.next_level.has_value());
    if (const auto& next = statistics.next_level) {
        next_level_ = next->level;
        advice_title_->setText(translated(say("Try next: {0}", level_text(next->level))));
        advice_reason_->setText(translated(next->reason));
        advice_button_->setText(translated(say("Play level {0}", next->level)));
    }

    const int plotted = static_cast<int>(statistics.progress.points.size());
    plot_->parentWidget()->setVisible(plotted > 1);
    plot_->plot(statistics.progress);
    plot_title_->setText(translated(history::measure_text(game, statistics.progress.measure)));
    plot_note_->setText(translated(say_count(plotted, "Last {0} game", "Last {0} games")));

    parts_->setVisible(!statistics.parts.empty());
    parts_->list(statistics.parts, !game.empty());
    footnote_->setText(footnote_of(totals));
}

}  // namespace parlour::desktop
