#include "desktop/play/end_card.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "table/player.h"

namespace parlour::desktop {

EndCard::EndCard()
    : headline_(make_paragraph("heading")),
      reason_(make_paragraph("plain")),
      name_(new QLineEdit),
      name_prompt_(make_name_prompt()) {
    set_role(this, "lit");
    QPushButton* again = make_button("primary", translated(say("Play again")));
    QPushButton* look_back = make_button("plain", translated(say("Review")));
    connect(again, &QPushButton::clicked, this, &EndCard::play_again);
    connect(look_back, &QPushButton::clicked, this, &EndCard::review);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 12, 14, 14);
    grid->addWidget(headline_, 0, 0, 1, 2);
    grid->addWidget(reason_, 1, 0, 1, 2);
    grid->addWidget(name_prompt_, 2, 0, 1, 2);
    grid->addWidget(again, 3, 0);
    grid->addWidget(look_back, 3, 1);
    name_prompt_->hide();
}

QWidget* EndCard::make_name_prompt() {
    name_->setMaxLength(longest_name);
    name_->setPlaceholderText(translated(say("Your name")));
    name_->setAccessibleName(translated(say("Your name")));
    QPushButton* save = make_button("plain", translated(say("Save name")));
    QPushButton* skip = make_button("plain", translated(say("Skip")));
    const auto give_name = [this] {
        stop_asking();
        emit named(name_->text());
    };
    connect(name_, &QLineEdit::returnPressed, this, give_name);
    connect(save, &QPushButton::clicked, this, give_name);
    connect(skip, &QPushButton::clicked, this, &EndCard::stop_asking);

    auto* prompt = new QWidget;
    auto* grid = new QGridLayout(prompt);
    grid->setContentsMargins(0, 4, 0, 8);
    grid->addWidget(make_paragraph("strong", translated(say("You made the top ten!"))), 0, 0, 1, 2);
    grid->addWidget(name_, 1, 0, 1, 2);
    grid->addWidget(save, 2, 0);
    grid->addWidget(skip, 2, 1);
    return prompt;
}

void EndCard::set_result(const QString& headline, const QString& reason) {
    headline_->setText(headline);
    reason_->setText(reason);
}

void EndCard::ask_name(const QString& suggestion) {
    name_->setText(suggestion);
    name_->selectAll();
    name_prompt_->show();
    if (isVisible()) name_->setFocus();
}

void EndCard::stop_asking() {
    if (name_prompt_->isHidden()) return;
    name_prompt_->hide();
    emit done_asking();
}

void EndCard::showEvent(QShowEvent* /*event*/) {
    if (!name_prompt_->isHidden()) name_->setFocus();
}

void EndCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) stop_asking();
}

}  // namespace parlour::desktop
