#include "desktop/network/join_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/form_dialog.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/network/join_presenter.h"

namespace parlour::desktop {
namespace {

QString invite_on_the_clipboard() {
    try {
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        return QString::fromStdString(net::parse_invite(text).text());
    } catch (const Error&) {
        return {};
    }
}

class JoinDialog : public FormDialog {
public:
    JoinDialog(QWidget* parent, const std::string& name)
        : FormDialog(parent, say("Join a game"), say("Join")),
          invite_(new QLineEdit(invite_on_the_clipboard())),
          search_(make_button("plain", translated(say("Search the local network")))),
          list_(new QListWidget),
          name_(new QLineEdit(QString::fromStdString(name))),
          watch_(new QCheckBox(translated(say("Only watch")))),
          progress_(make_paragraph("quiet")) {
        lay_out();
        connect(search_, &QPushButton::clicked, this, [this] { begin_search(); });
        connect(list_, &QListWidget::currentRowChanged, invite_, &QLineEdit::clear);
        connect(list_, &QListWidget::itemDoubleClicked, &go_ahead(), &QPushButton::click);
        on_go_ahead([this] { dial(); });

        connect(&joining_, &JoinPresenter::found, this, &JoinDialog::show_found);
        connect(&joining_, &JoinPresenter::arrived, this, &QDialog::accept);
        connect(&joining_, &JoinPresenter::waiting, this, [this](const Message& progress) {
            go_ahead().setEnabled(false);
            say_progress(progress);
        });
        connect(&joining_, &JoinPresenter::turned_away, this, [this](const Message& reason) {
            go_ahead().setEnabled(true);
            tell(reason);
            say_progress({});
        });
    }

    [[nodiscard]] std::unique_ptr<net::Client> take_client() {
        return result() == Accepted ? joining_.take_client() : nullptr;
    }

private:
    void lay_out() {
        invite_->setAccessibleName(translated(say("Invite")));
        invite_->setPlaceholderText(translated(say("Paste the invite: parlour://…")));
        invite_->setMinimumWidth(screen_is_narrow() ? 320 : 420);
        search_->setAutoDefault(false);
        list_->setAccessibleName(translated(say("Games on the local network")));
        list_->setFixedHeight(120);
        name_->setAccessibleName(translated(say("Your name")));
        name_->setPlaceholderText(name_->accessibleName());
        name_->setMaxLength(longest_name);

        auto* about_you = new QHBoxLayout;
        about_you->addWidget(name_, 1);
        about_you->addWidget(watch_);
        column().addWidget(make_label("heading", windowTitle()));
        column().addWidget(invite_);
        column().addWidget(search_, 0, Qt::AlignLeft);
        column().addWidget(list_);
        column().addLayout(about_you);
        column().addWidget(progress_);
        list_->hide();
        progress_->hide();
        invite_->setFocus();
    }

    void say_progress(const Message& progress) {
        progress_->setText(translated(progress));
        progress_->setVisible(!progress.empty());
    }

    void begin_search() try {
        joining_.search();
        list_->show();
        list_->setFocus();
        search_->hide();
        say_progress(say("Searching. A game shows here only if its host has chosen so."));
    } catch (const Error& error) {
        tell(error.message());
    }

    void show_found(int row, const Message& text) {
        if (row == list_->count()) {
            list_->addItem(QString());
            if (!joining_.has_dialled()) say_progress({});
        }
        list_->item(row)->setText(translated(text));
    }

    void dial() {
        const bool picked = invite_->text().trimmed().isEmpty() && list_->currentRow() >= 0;
        const net::Invite invite = picked ? joining_.invite_to(list_->currentRow())
                                          : net::parse_invite(invite_->text().toStdString());
        clear_problem();
        joining_.dial(invite, name_->text().toStdString(), watch_->isChecked());
    }

    QLineEdit* invite_;
    QPushButton* search_;
    QListWidget* list_;
    QLineEdit* name_;
    QCheckBox* watch_;
    QLabel* progress_;
    JoinPresenter joining_;
};

}  // namespace

std::unique_ptr<net::Client> ask_to_join(QWidget* parent, const std::string& name) {
    JoinDialog dialog(parent, name);
    dialog.exec();
    return dialog.take_client();
}

}  // namespace parlour::desktop
