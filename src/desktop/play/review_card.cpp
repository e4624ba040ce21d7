#include "desktop/play/review_card.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QSlider>

#include "core/time.h"
#include "desktop/look/widgets.h"

namespace parlour::desktop {

ReviewCard::ReviewCard()
    : place_(make_label("strong")),
      slider_(new QSlider(Qt::Horizontal)),
      play_(make_button("plain", {})) {
    set_role(this, "card");
    slider_->setAccessibleName(tr("Place in the game"));
    connect(slider_, &QSlider::valueChanged, this, &ReviewCard::sought);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 12, 14, 14);
    connect(play_, &QPushButton::clicked, this, &ReviewCard::play_toggled);
    grid->addWidget(place_, 0, 0, 1, 2);
    grid->addWidget(play_, 0, 2);
    grid->addWidget(slider_, 1, 0, 1, 3);
    int column = 0;
    for (const auto& [text, step] : {std::pair(tr("Back"), QSlider::SliderSingleStepSub),
                                     std::pair(tr("Next"), QSlider::SliderSingleStepAdd)}) {
        QPushButton* button = make_button("plain", text);
        button->setAutoRepeat(true);
        connect(button, &QPushButton::clicked, this,
                [this, action = step] { slider_->triggerAction(action); });
        grid->addWidget(button, 2, column++);
    }
    QPushButton* finish = make_button("primary", tr("Done"));
    connect(finish, &QPushButton::clicked, this, &ReviewCard::done);
    grid->addWidget(finish, 2, column);
}

void ReviewCard::set(int position, int length, bool real_time, bool playing) {
    play_->setVisible(real_time);
    play_->setText(playing ? tr("Stop") : tr("Play"));
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, length);
    slider_->setSingleStep(real_time ? ticks_per_second / 10 : 1);
    slider_->setPageStep(10 * slider_->singleStep());
    slider_->setValue(position);
    place_->setText(real_time ? tr("%1% of the way").arg(100 * position / std::max(length, 1))
                              : tr("Move %1 of %2").arg(position).arg(length));
}

void ReviewCard::showEvent(QShowEvent* /*event*/) {
    slider_->setFocus();
}

void ReviewCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) emit done();
    if (event->key() == Qt::Key_Space && play_->isVisible()) emit play_toggled();
}

}  // namespace parlour::desktop
