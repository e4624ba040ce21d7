#include "desktop/play/end_card.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyle>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "table/player.h"

namespace parlour::desktop {

EndCard::EndCard()
    : headline_(make_paragraph("heading")),
      reason_(make_paragraph("plain")),
      name_(new QLineEdit),
      praise_(make_paragraph("strong")),
      name_row_(new QBoxLayout(QBoxLayout::TopToBottom)),
      name_prompt_(make_name_prompt()),
      ways_on_(new QWidget) {
    set_role(this, "lit");
    QPushButton* again = make_button("primary", translated(say("Play again")));
    QPushButton* look_back = make_button("plain", translated(say("Review")));
    connect(again, &QPushButton::clicked, this, &EndCard::play_again);
    connect(look_back, &QPushButton::clicked, this, &EndCard::review);

    auto* row = new QHBoxLayout(ways_on_);
    row->setContentsMargins({});
    row->addWidget(again);
    row->addWidget(look_back);
    new QGridLayout(this);
    set_across(false);
    name_prompt_->hide();
}

void EndCard::set_across(bool across) {
    auto* grid = static_cast<QGridLayout*>(layout());
    for (QWidget* part :
         std::initializer_list<QWidget*>{headline_, reason_, name_prompt_, ways_on_})
        grid->removeWidget(part);
    grid->setContentsMargins(14, across ? 8 : 12, 14, across ? 8 : 14);
    grid->setVerticalSpacing(across ? 2 : 6);
    grid->setColumnStretch(0, 1);
    const int columns = across ? 2 : 1;
    grid->addWidget(headline_, 0, 0);
    grid->addWidget(reason_, 1, 0, 1, columns);
    grid->addWidget(name_prompt_, 2, 0, 1, columns);
    grid->addWidget(ways_on_, across ? 0 : 3, columns - 1);
    name_row_->setDirection(across ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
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

    auto* answers = new QHBoxLayout;
    answers->addWidget(save);
    answers->addWidget(skip);
    name_row_->addWidget(name_);
    name_row_->addLayout(answers);
    auto* prompt = new QWidget;
    auto* column = new QVBoxLayout(prompt);
    column->setContentsMargins(0, 4, 0, 4);
    column->addWidget(praise_);
    column->addLayout(name_row_);
    return prompt;
}

void EndCard::set_result(const QString& headline, const QString& reason, bool defeat) {
    headline_->setText(headline);
    reason_->setText(reason);
    const char* role = defeat ? "card" : "lit";
    if (property("role") == role) return;
    set_role(this, role);
    // Its buttons take their look from its role, too.
    for (QWidget* widget : findChildren<QWidget*>() + QWidgetList{this}) {
        style()->unpolish(widget);
        style()->polish(widget);
    }
    update();
}

void EndCard::ask_name(const QString& suggestion, bool is_record) {
    praise_->setText(translated(is_record ? say("A new record!") : say("You made the top ten!")));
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
