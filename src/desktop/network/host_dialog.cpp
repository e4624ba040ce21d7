#include "desktop/network/host_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/form_dialog.h"
#include "desktop/dialogs/setup_form.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "games/catalog.h"
#include "store/user_data.h"

namespace parlour::desktop {
namespace {

struct Reach {
    Message name;
    Message meaning;
    const char* address;
    bool takes_knocks;
};

std::vector<Reach> reaches() {
    return {{say("People with the invite"),
             say("Anybody who can reach this computer can connect, but only the invite lets them "
                 "play or watch. Nothing is encrypted."),
             "0.0.0.0", false},
            {say("The invite, or the local network"),
             say("People on your network also see the game and your name, and may ask to join. You "
                 "let each in with a click. Nothing is encrypted."),
             "0.0.0.0", true},
            {say("This computer only"),
             say("Only programs on this computer that have the invite can join. Choose this for an "
                 "SSH tunnel."),
             "127.0.0.1", false}};
}

/// The user in the first seat, and friends in the rest.
Setup for_friends(Setup setup, const std::string& name) {
    setup.players.assign(setup.players.size(), {Player::Kind::remote});
    setup.players.front() = {.name = name};
    return setup;
}

class HostDialog : public FormDialog {
public:
    explicit HostDialog(Stage& stage)
        : FormDialog(&stage.widget(), say("Host a game"), say("Host")),
          data_(stage.user_data()),
          games_(new QComboBox),
          reach_(new QComboBox),
          meaning_(make_paragraph("quiet")),
          port_(new QSpinBox) {
        games_->setAccessibleName(translated(say("Game")));
        games_->setPlaceholderText(translated(stage.current_game().name));  // For an example.
        for (const Game& game : catalog()) {
            games_->addItem(translated(game.model.name));
            if (&game.model == &stage.current_game()) games_->setCurrentIndex(games_->count() - 1);
        }
        auto* top = new QHBoxLayout;
        top->addWidget(make_label("heading", windowTitle()), 1);
        top->addWidget(games_);
        column().addLayout(top);
        column().addWidget(make_reach_card());
        show_setup(stage.current_setup());
        connect(games_, &QComboBox::currentIndexChanged, this,
                [this](int index) { show_setup(data_.last_setup(catalog()[index].model)); });
    }

    [[nodiscard]] Record record() const { return form_->begin(); }

    [[nodiscard]] net::Hosting hosting(const Record& record) const {
        const Reach reach = reaches()[reach_->currentIndex()];
        net::Hosting hosting{.listening = {reach.address, port_->value()},
                             .takes_knocks = reach.takes_knocks};
        hosting.remote = remote_players(record.players);
        return hosting;
    }

private:
    QWidget* make_reach_card() {
        for (const Reach& reach : reaches()) reach_->addItem(translated(reach.name));
        reach_->setAccessibleName(translated(say("Who can connect")));
        port_->setAccessibleName(translated(say("Port")));
        port_->setRange(0, std::numeric_limits<quint16>::max());
        port_->setSpecialValueText(translated(say("Any")));
        const auto explain = [this] {
            meaning_->setText(translated(reaches()[reach_->currentIndex()].meaning));
        };
        connect(reach_, &QComboBox::currentIndexChanged, this, explain);
        explain();

        auto* card = new QFrame;
        set_role(card, "card");
        auto* port_row = new QHBoxLayout;
        port_row->addWidget(make_label("plain", port_->accessibleName()));
        port_row->addWidget(port_, 1);
        QBoxLayout* choices = make_field_row();
        choices->addWidget(reach_, 1);
        choices->addLayout(port_row);
        QFormLayout* form = make_form(card);
        form->setContentsMargins(14, 12, 14, 12);
        form->addRow(make_label("strong", reach_->accessibleName()), choices);
        form->addRow(meaning_);
        align_forms({card});
        return card;
    }

    void show_setup(const Setup& setup) {
        delete form_;
        form_ =
            new SetupForm(for_friends(setup, data_.last_name()), data_.settings().engines, true);
        column().insertWidget(1, form_);
        connect(form_, &SetupForm::changed, this, &FormDialog::clear_problem);
        connect(form_, &SetupForm::failed, this, &FormDialog::tell);
        clear_problem();
    }

    UserData& data_;
    QComboBox* games_;
    SetupForm* form_ = nullptr;
    QComboBox* reach_;
    QLabel* meaning_;
    QSpinBox* port_;
};

}  // namespace

bool ask_to_host(Stage& stage, const std::function<void(Record, net::Hosting)>& listen) {
    HostDialog dialog(stage);
    dialog.on_go_ahead([&] {
        const Record record = dialog.record();
        listen(record, dialog.hosting(record));
        dialog.accept();
    });
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace parlour::desktop
