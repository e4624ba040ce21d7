#include "desktop/study/study_panel.h"

#include <QBoxLayout>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/play/facts_card.h"
#include "desktop/play/seat_row.h"
#include "desktop/study/branch_strip.h"
#include "desktop/study/line_list.h"
#include "desktop/study/note_card.h"
#include "desktop/study/study_presenter.h"

namespace parlour::desktop {
namespace {

constexpr int width_beside = 316;

}  // namespace

StudyPanel::StudyPanel(StudyPresenter& study)
    : study_(study),
      heading_(make_label("heading", translated(study.game().model.name))),
      facts_(new FactsCard),
      note_(new NoteCard(study)),
      moves_(new LineList(study)),
      halves_(new QBoxLayout(QBoxLayout::TopToBottom)) {
    auto* standing = new QVBoxLayout;
    standing->addWidget(heading_);
    while (seats_.size() < study.players().size())
        standing->addWidget(seats_.emplace_back(new SeatRow));
    standing->addWidget(facts_);
    auto* story = new QVBoxLayout;
    story->addWidget(note_, 1);
    story->addWidget(moves_, 2);
    story->addStretch();
    note_->setHidden(study.real_time());
    moves_->setHidden(study.real_time());
    halves_->addLayout(standing);
    halves_->addLayout(story, 1);

    QPushButton* again = make_button("primary", tr("Try again from here"));
    QPushButton* finish = make_button("plain", tr("Done"));
    connect(again, &QPushButton::clicked, this,
            [this] { emit try_again(study_.replay().position()); });
    connect(finish, &QPushButton::clicked, this, &StudyPanel::done);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(again, 1);
    buttons->addWidget(finish);

    auto* all = new QVBoxLayout(this);
    all->setContentsMargins(8, 8, 8, 8);
    all->addLayout(halves_, 1);
    all->addWidget(new BranchStrip(study));
    all->addLayout(buttons);
}

void StudyPanel::set_below(bool below) {
    halves_->setDirection(below ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    halves_->setStretch(0, below ? 1 : 0);
    heading_->setVisible(!below);
    setMinimumWidth(below ? 0 : width_beside);
    setMaximumWidth(below ? QWIDGETSIZE_MAX : width_beside);
}

void StudyPanel::show_scene(const scene::Scene& scene) {
    const SeatSet to_move = study_.replay().now().to_move();
    const bool lights = !study_.real_time() && seats_.size() > 1;
    std::vector<scene::Sprite> pieces;
    for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
        seats_[seat]->setVisible(seat < std::ssize(scene.seats));
        if (seat >= std::ssize(scene.seats)) continue;
        SeatRow::Content content = SeatRow::content_of(scene.seats[seat], study_.players(), seat);
        content.lit = lights && to_move.contains(seat);
        seats_[seat]->set(content);
        pieces.push_back(content.piece);
    }
    facts_->set(scene.facts);
    moves_->set_pieces(std::move(pieces));
}

}  // namespace parlour::desktop
