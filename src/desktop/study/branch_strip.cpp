#include "desktop/study/branch_strip.h"

#include <QBoxLayout>
#include <QScrollBar>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"

namespace parlour::desktop {
namespace {

/// More than any board has points.
constexpr int most_buttons = 1000;

}  // namespace

Message branch_letter(int index) {
    constexpr int letters = 26;
    return index < letters ? verbatim(std::string(1, static_cast<char>('A' + index)))
                           : verbatim(index + 1);
}

BranchStrip::BranchStrip(StudyPresenter& study)
    : study_(study),
      row_(new QHBoxLayout),
      back_(make_button("plain", translated(say("Back to the game")))) {
    setAccessibleName(translated(say("Variations")));
    setWidget(new QWidget);
    widget()->setLayout(row_);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    back_->ensurePolished();
    setFixedHeight(back_->sizeHint().height());
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int hidden) {
        const int bar = hidden > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
        setFixedHeight(back_->sizeHint().height() + bar);
    });
    row_->setContentsMargins({});
    row_->setSpacing(4);
    row_->addStretch();
    row_->addWidget(back_);
    back_->setFocusPolicy(Qt::TabFocus);
    connect(back_, &QPushButton::clicked, &study, &StudyPresenter::return_to_game);
    connect(&study, &StudyPresenter::changed, this, &BranchStrip::refresh);
}

void BranchStrip::add_button() {
    const int index = static_cast<int>(buttons_.size());
    QPushButton* button = buttons_.emplace_back(make_button("plain", {}));
    button->setCheckable(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(translated(say("↑ and ↓ choose a variation, and → follows it")));
    row_->insertWidget(index, button);
    connect(button, &QPushButton::clicked, this, [this, index] {
        const Replay& replay = study_.replay();
        study_.take_branch(replay.branches_at(replay.position()).at(index).node);
    });
}

void BranchStrip::refresh() {
    const Replay& replay = study_.replay();
    const auto branches = replay.branches_at(replay.position());
    while (std::ssize(buttons_) < std::min<std::ptrdiff_t>(std::ssize(branches), most_buttons))
        add_button();
    QWidget* followed = nullptr;
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        QPushButton* button = buttons_[index];
        button->setVisible(index < std::ssize(branches));
        if (index >= std::ssize(branches)) continue;
        const Message& move = branches[index].move.text;
        button->setText(
            translated(say("{0}: {1}", branch_letter(index), move.empty() ? say("a note") : move)));
        button->setChecked(branches[index].followed);
        if (branches[index].followed) followed = button;
    }
    // At the fork itself, the game's own move is among the buttons.
    const bool at_fork = replay.position() == replay.shared_length() && branches.size() > 1;
    back_->setVisible(replay.in_variation() && !at_fork);
    setVisible(!branches.empty() || replay.in_variation());
    if (isHidden()) return;

    // At once, so that the button is in its place.
    widget()->resize(std::max(row_->sizeHint().width(), viewport()->width()), widget()->height());
    row_->activate();
    if (followed) ensureWidgetVisible(followed);
}

}  // namespace parlour::desktop
