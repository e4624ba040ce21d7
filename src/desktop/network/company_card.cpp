#include "desktop/network/company_card.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>

#include "desktop/access/announcer.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

template <class Widget>
void show_text(Widget* widget, const Message& text) {
    widget->setText(translated(text));
    widget->setVisible(!text.empty());
}

}  // namespace

CompanyCard::CompanyCard()
    : remark_(make_paragraph("quiet")),
      invite_(new QLineEdit),
      copy_(make_button("plain", translated(say("Copy the invite")))),
      question_(make_paragraph("strong")),
      yes_(make_button("primary", {})),
      no_(make_button("plain", {})) {
    set_role(this, "card");
    invite_->setObjectName("invite");
    invite_->setAccessibleName(translated(say("Invite")));
    invite_->setReadOnly(true);
    // A click must leave the keys with the board.
    for (QPushButton* button : {copy_, yes_, no_}) button->setFocusPolicy(Qt::TabFocus);

    auto* answers = new QHBoxLayout;
    answers->addWidget(yes_);
    answers->addWidget(no_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 12);
    for (QWidget* widget : std::initializer_list<QWidget*>{remark_, invite_, copy_, question_})
        column->addWidget(widget);
    column->addLayout(answers);

    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(invite_->text());
        emit copied();
    });
    connect(yes_, &QPushButton::clicked, this, [this] { emit answered(true); });
    connect(no_, &QPushButton::clicked, this, [this] { emit answered(false); });
    hide();
}

void CompanyCard::set(const Content& content) {
    const bool asks = !content.question.empty();
    if (invite_->text() != content.invite) {
        invite_->setText(content.invite);
        invite_->setCursorPosition(0);
    }
    invite_->setVisible(content.shows_invite && !asks);
    copy_->setVisible(!content.invite.isEmpty() && !asks);
    show_text(remark_, asks ? Message{} : content.remark);
    const QString asked = question_->text();
    show_text(question_, content.question);
    if (question_->text() != asked) announce(*this, question_->text());
    show_text(yes_, content.yes);
    show_text(no_, content.no);
    setVisible(asks || !content.invite.isEmpty() || !content.remark.empty());
}

}  // namespace parlour::desktop
