#include "desktop/network/join_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/form_dialog.h"
#include "desktop/language/recognition.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "games/catalog.h"
#include "net/discovery.h"

namespace parlour::desktop {
namespace {

constexpr int most_listed = 100;
constexpr Duration search_interval{1500};

QString invite_on_the_clipboard() {
    try {
        const std::string text = QGuiApplication::clipboard()->text().toStdString();
        return QString::fromStdString(net::parse_invite(text).text());
    } catch (const Error&) {
        return {};
    }
}

Message advert_text(const net::Advert& advert) {
    const auto known =
        std::ranges::find(catalog(), advert.game, [](const Game& game) { return game.model.id; });
    const Message game = known == catalog().end() ? verbatim(advert.game) : known->model.name;
    const std::string host = advert.host.empty() ? advert.address.host : advert.host;
    if (advert.protocol != net::protocol_version)
        return say("{0} with {1} · another version of Parlour", game, host);
    if (advert.vacant == 0) return say("{0} with {1} · to watch", game, host);
    return say_count(advert.vacant, "{1} with {2} · {0} seat free", "{1} with {2} · {0} seats free",
                     game, host);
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
    }

    [[nodiscard]] std::unique_ptr<net::Client> take_client() {
        if (!client_ || result() != Accepted) return nullptr;
        client_->guest().stop_listening(listener_);
        return std::move(client_);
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
        finder_.emplace([this](const net::Advert& advert) { add(advert); });
        finder_->ask();
        search_timer_.callOnTimeout([this] { finder_->ask(); });
        search_timer_.start(search_interval);
        list_->show();
        list_->setFocus();
        search_->hide();
        say_progress(say("Searching. A game shows here only if its host has chosen so."));
    } catch (const Error& error) {
        tell(error.message());
    }

    void add(const net::Advert& advert) {
        const int row =
            static_cast<int>(std::ranges::find(found_, advert.address) - found_.begin());
        if (row == most_listed) return;
        if (row == list_->count()) {
            found_.push_back(advert.address);
            list_->addItem(QString());
            if (!client_) say_progress({});
        }
        list_->item(row)->setText(translated(advert_text(advert)));
    }

    void dial() {
        const bool picked = invite_->text().trimmed().isEmpty() && list_->currentRow() >= 0;
        const net::Invite invite = picked ? net::Invite{found_[list_->currentRow()]}
                                          : net::parse_invite(invite_->text().toStdString());
        client_ = std::make_unique<net::Client>(
            invite.address, net::Visit{invite.secret, clean_name(name_->text().toStdString()),
                                       watch_->isChecked()});
        listener_ =
            client_->guest().listen([this](const TableEvent&) { follow(client_->guest()); });
        clear_problem();
        follow(client_->guest());
    }

    void follow(const net::Guest& guest) {
        using Status = net::Line::Status;
        const bool ended = guest.status() == Status::ended;
        go_ahead().setEnabled(ended);
        if (guest.arrived()) return accept();
        if (ended) tell(recognised(guest.farewell()));
        const Message waiting = guest.status() == Status::knocking
                                    ? say("Waiting for the host to let you in…")
                                    : say("Connecting…");
        say_progress(ended ? Message{} : waiting);
    }

    QLineEdit* invite_;
    QPushButton* search_;
    QListWidget* list_;
    QLineEdit* name_;
    QCheckBox* watch_;
    QLabel* progress_;
    std::vector<net::Address> found_;  // By row.
    std::optional<net::Finder> finder_;
    QTimer search_timer_;
    std::unique_ptr<net::Client> client_;
    int listener_ = 0;
};

}  // namespace

std::unique_ptr<net::Client> ask_to_join(QWidget* parent, const std::string& name) {
    JoinDialog dialog(parent, name);
    dialog.exec();
    return dialog.take_client();
}

}  // namespace parlour::desktop
