#include "desktop/study/review_progress.h"

#include <QBoxLayout>
#include <QProgressBar>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"

namespace parlour::desktop {

ReviewProgress::ReviewProgress(StudyPresenter& study)
    : study_(study), bar_(new QProgressBar), button_(make_button("plain", {})) {
    bar_->setAccessibleName(translated(say("Progress of the review")));
    bar_->setTextVisible(false);
    bar_->setFixedWidth(44);
    button_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(bar_);
    row->addWidget(button_);
    hide();
    connect(button_, &QPushButton::clicked, &study, &StudyPresenter::toggle_review);
    connect(&study.analysis(), &Analysis::changed, this, &ReviewProgress::refresh);
}

void ReviewProgress::refresh() {
    const Analysis& analysis = study_.analysis();
    const bool running = analysis.phase() == Analysis::Phase::running;
    bar_->setValue(static_cast<int>(100 * analysis.review().progress));
    button_->setText(running ? translated(say("Cancel")) : translated(say("Review again")));
    button_->setToolTip(running ? translated(say("Stop the review, and keep what it has found"))
                                : QString());
    setVisible(running || analysis.phase() == Analysis::Phase::stopped);
}

}  // namespace parlour::desktop
