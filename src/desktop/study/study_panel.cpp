#include "desktop/study/study_panel.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QStackedLayout>
#include <QTabBar>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/play/facts_card.h"
#include "desktop/play/seat_row.h"
#include "desktop/study/arrow_keys.h"
#include "desktop/study/branch_strip.h"
#include "desktop/study/line_list.h"
#include "desktop/study/note_card.h"
#include "desktop/study/study_presenter.h"
#include "desktop/study/summary_card.h"

namespace parlour::desktop {
namespace {

constexpr int note_lines = 9;
constexpr int note_lines_below = 8;
constexpr int least_note_lines = 5;

QScrollArea* make_scrolling_page() {
    auto* page = new QScrollArea;
    set_role(page, "bare");
    page->setWidgetResizable(true);
    page->setFocusPolicy(Qt::NoFocus);
    page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return page;
}

}  // namespace

StudyPanel::StudyPanel(StudyPresenter& study)
    : study_(study),
      heading_(make_label("heading", translated(study.game().model.name))),
      facts_(new FactsCard),
      standing_(make_standing()),
      note_(new NoteCard(study)),
      moves_(new LineList(study)),
      summary_(new SummaryCard(study)),
      seats_page_(make_scrolling_page()),
      tab_bar_(new QTabBar),
      tabs_(make_tabs()),
      parts_(new QBoxLayout(QBoxLayout::TopToBottom)),
      foot_(new QBoxLayout(QBoxLayout::TopToBottom)) {
    parts_->addWidget(standing_);
    parts_->addWidget(note_, 1);
    parts_->addWidget(tabs_, 1);
    parts_->addStretch();
    auto* all = new QVBoxLayout(this);
    all->addWidget(heading_);
    all->addLayout(parts_, 1);
    all->addLayout(foot_);
    foot_->addWidget(new BranchStrip(study));
    foot_->addLayout(make_buttons());

    note_->setHidden(!study.has_notes());
    tabs_->setHidden(study.real_time());
    connect(note_, &NoteCard::retry, this, &StudyPanel::try_again);
    connect(summary_, &SummaryCard::turning_point_chosen, this, [this](int position) {
        follows_user_ = false;
        study_.seek_in_game(position);
    });
    connect(&study, &StudyPresenter::moved, this, [this] {
        if (follows_user_ && study_.replay().position() > 0) tab_bar_->setCurrentIndex(moves_tab);
    });
    if (study.analysis().can_review()) {
        tab_bar_->setCurrentIndex(summary_tab);
        follows_user_ = true;
    }
    set_below(false);
}

QWidget* StudyPanel::make_standing() {
    auto* standing = new QWidget;
    auto* column = new QVBoxLayout(standing);
    column->setContentsMargins({});
    while (seats_.size() < study_.players().size())
        column->addWidget(seats_.emplace_back(new SeatRow));
    column->addWidget(facts_);
    column->addStretch();
    return standing;
}

QWidget* StudyPanel::make_tabs() {
    QScrollArea* summary_page = make_scrolling_page();
    summary_page->setWidget(summary_);
    summary_->setAutoFillBackground(false);
    for (const QString& name :
         {translated(say("Moves")), translated(say("Summary")), translated(say("Players"))})
        tab_bar_->addTab(name);
    set_role(tab_bar_, "flat");
    tab_bar_->setAccessibleName(translated(say("What is shown of the game")));
    tab_bar_->setDrawBase(false);
    tab_bar_->setUsesScrollButtons(false);
    tab_bar_->setElideMode(Qt::ElideRight);
    tab_bar_->setTabVisible(summary_tab, study_.analysis().can_review());
    keep_arrow_keys(*tab_bar_);

    auto* card = new QFrame;
    set_role(card, "card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(4);
    column->addWidget(tab_bar_);
    auto* pages = new QStackedLayout;
    column->addLayout(pages, 1);
    for (QWidget* page : std::initializer_list<QWidget*>{moves_, summary_page, seats_page_}) {
        pages->addWidget(page);
    }
    connect(tab_bar_, &QTabBar::currentChanged, this, [this, pages](int tab) {
        follows_user_ = false;
        pages->setCurrentIndex(tab);
    });
    return card;
}

QLayout* StudyPanel::make_buttons() {
    QPushButton* again = make_button("primary", translated(say("Try again from here")));
    QPushButton* finish = make_button("plain", translated(say("Done")));
    connect(again, &QPushButton::clicked, this,
            [this] { emit try_again(study_.replay().position()); });
    connect(finish, &QPushButton::clicked, this, &StudyPanel::done);
    auto* row = new QHBoxLayout;
    row->addWidget(again, 1);
    row->addWidget(finish);
    return row;
}

void StudyPanel::set_below(bool below) {
    const bool seats_in_tab = below && !note_->isHidden();
    if (seats_in_tab && !seats_page_->widget()) {
        seats_page_->setWidget(standing_);
        standing_->setAutoFillBackground(false);
    } else if (!seats_in_tab && seats_page_->widget()) {
        parts_->insertWidget(0, seats_page_->takeWidget());
    }
    if (!seats_in_tab && tab_bar_->currentIndex() == seats_tab)
        tab_bar_->setCurrentIndex(moves_tab);
    tab_bar_->setTabVisible(seats_tab, seats_in_tab);
    tab_bar_->setVisible(seats_in_tab || study_.analysis().can_review());

    for (QBoxLayout* box : {parts_, foot_}) {
        box->setDirection(below ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
    foot_->setStretch(0, below ? 1 : 0);
    parts_->setStretchFactor(standing_, below ? 1 : 0);
    // Its text has no say in its height, so that the list does not jump from move to move.
    const int line = fontMetrics().lineSpacing();
    note_->setMinimumHeight(line * (below ? note_lines_below : least_note_lines));
    note_->setMaximumHeight(line * (below ? note_lines_below : note_lines));
    layout()->setContentsMargins(8, below ? 0 : 8, 8, 8);
    heading_->setVisible(!below);
}

void StudyPanel::show_scene(const scene::Scene& scene, const std::vector<scene::Sprite>& pieces) {
    const SeatSet to_move = study_.replay().now().to_move();
    const bool lights = !study_.real_time() && seats_.size() > 1;
    for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
        seats_[seat]->setVisible(seat < std::ssize(scene.seats));
        if (seat >= std::ssize(scene.seats)) continue;
        SeatRow::Content content = SeatRow::content_of(scene.seats[seat], study_.players(), seat);
        content.lit = lights && to_move.contains(seat);
        seats_[seat]->set(content);
    }
    facts_->set(scene.facts);
    moves_->set_pieces(pieces);
    summary_->set_pieces(pieces);
}

}  // namespace parlour::desktop
