#include "desktop/dialogs/form_dialog.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

#include "core/error.h"
#include "desktop/access/announcer.h"
#include "desktop/dialogs/dialog_parts.h"
#include "desktop/look/scroll_box.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

FormDialog::FormDialog(QWidget* parent, const Message& title, const Message& go_ahead)
    : QDialog(parent), column_(new QVBoxLayout), problem_(make_paragraph("warning")) {
    setWindowTitle(translated(title));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    go_ahead_ = buttons->addButton(translated(go_ahead), QDialogButtonBox::AcceptRole);

    constexpr QSize margins_and_buttons(44, 130);
    column_->setSpacing(14);
    auto* box = new ScrollBox(column_);
    box->setMaximumSize(room_for_dialog() - margins_and_buttons);
    QVBoxLayout* all = make_column(*this);
    all->setSizeConstraint(QLayout::SetFixedSize);
    all->addWidget(box);
    all->addWidget(problem_);
    all->addWidget(buttons);
    problem_->hide();
    go_ahead_->setDefault(true);
    buttons->setFocusProxy(nullptr);  // With one, Tab skips Cancel.
    go_ahead_->setFocus();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::on_go_ahead(std::function<void()> attempt) {
    connect(go_ahead_, &QPushButton::clicked, this, [this, attempt = std::move(attempt)] {
        go_ahead_->setFocus();  // Takes in a number that is still being typed.
        try {
            attempt();
        } catch (const Error& error) {
            tell(error.message());
        }
    });
}

void FormDialog::tell(const Message& problem) {
    problem_->setText(sentence(problem));
    problem_->show();
    announce(*this, problem_->text());
}

void FormDialog::clear_problem() {
    problem_->hide();
}

}  // namespace parlour::desktop
