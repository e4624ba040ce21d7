#include "desktop/dialogs/seat_form.h"

#include <QComboBox>
#include <QLineEdit>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "search/thinking.h"

namespace parlour::desktop {
namespace {

/// As the list offers them: only an engine comes with its name.
Player as_choice(const Player& player) {
    return player.kind == Player::Kind::engine ? player : Player{player.kind, player.level};
}

bool brings_name(const Player& player) {
    return player.kind == Player::Kind::engine || player.kind == Player::Kind::remote;
}

Players choices_for(const Setup& setup, const KnownEngines& engines, bool offers_remote) {
    Players choices{Player{}};
    if (offers_remote) choices.push_back({Player::Kind::remote});
    for (int level = lowest_level; level <= highest_level; ++level)
        choices.push_back(Player::computer(level));
    for (const KnownEngine& engine : engines) {
        if (engine.plays(setup.game->id)) choices.push_back(engine.player());
    }
    // The command line can seat others.
    for (const Player& player : setup.players) {
        if (std::ranges::count(choices, as_choice(player)) == 0)
            choices.push_back(as_choice(player));
    }
    return choices;
}

QString choice_text(const Player& choice) {
    switch (choice.kind) {
        case Player::Kind::person: return translated(say("Person"));
        case Player::Kind::remote: return translated(say("A friend over the network"));
        case Player::Kind::random: return translated(say("Random moves"));
        case Player::Kind::engine: return translated(say("Engine: {0}", choice.name));
        case Player::Kind::computer: break;
    }
    return translated(say("Computer: {0}", level_text(choice.level)));
}

}  // namespace

SeatForm::SeatForm(const Setup& setup, const KnownEngines& engines, bool offers_remote)
    : choices_(choices_for(setup, engines, offers_remote)), note_(make_paragraph("quiet")) {
    const Players& players = setup.players;
    QFormLayout* form = make_form(this);
    form->addRow(make_label("strong", translated(say("Who plays"))));
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Player usual =
            offers_remote ? Player{Player::Kind::remote} : usual_players(max_seats)[seat];
        const Player player = seat < std::ssize(players) ? players[seat] : usual;
        const Row row = make_row(seat, player);
        QBoxLayout* fields = make_field_row();
        fields->addWidget(row.kind);
        fields->addWidget(row.name);
        form->addRow(row.label, fields);
        rows_.push_back(row);
    }
    form->addRow(note_);
    suit(setup);
}

SeatForm::Row SeatForm::make_row(Seat seat, const Player& player) {
    const bool is_engine = player.kind == Player::Kind::engine;
    const Row row{make_label("plain"), new QComboBox,
                  new QLineEdit(QString::fromStdString(is_engine ? "" : player.name))};
    for (const Player& choice : choices_) row.kind->addItem(choice_text(choice));
    row.kind->setCurrentIndex(
        static_cast<int>(std::ranges::find(choices_, as_choice(player)) - choices_.begin()));
    row.kind->setAccessibleName(translated(say("Player in seat {0}", seat + 1)));
    row.name->setAccessibleName(translated(say("Name for seat {0}", seat + 1)));
    row.name->setPlaceholderText(translated(say("Name (optional)")));
    row.name->setMaxLength(longest_name);
    row.name->setMinimumWidth(140);
    row.name->setDisabled(brings_name(player));
    connect(row.kind, &QComboBox::currentIndexChanged, this,
            [this, row](int index) { row.name->setDisabled(brings_name(choices_[index])); });
    return row;
}

void SeatForm::suit(const Setup& setup) {
    show_seats(setup.game->seat_count(setup.options), setup.starter());
    if (seat_count_ > 1 && setup.user_picks_starter())
        rows_.front().label->setText(translated(say("Seat 1, first")));
}

void SeatForm::show_seats(int count, Starter starter) {
    seat_count_ = count;
    const bool seats_are_given = starter == Starter::chosen;
    note_->setText(starter == Starter::lot
                       ? translated(say("Who starts is drawn by lot."))
                       : translated(say("Against a person, the computer starts.")));
    auto* form = static_cast<QFormLayout*>(layout());
    form->setRowVisible(note_, !seats_are_given);
    for (Seat seat = 0; seat < max_seats; ++seat) {
        rows_[seat].label->setText(
            translated(say(seats_are_given ? "Seat {0}" : "Player {0}", seat + 1)));
        form->setRowVisible(rows_[seat].label, seat < count);
    }
    if (count == 1) rows_.front().label->setText(translated(say("Player")));
}

Players SeatForm::players() const {
    Players players;
    for (Seat seat = 0; seat < seat_count_; ++seat) {
        const Row& row = rows_[seat];
        players.push_back(choices_[row.kind->currentIndex()]);
        if (row.name->isEnabled()) players.back().name = clean_name(row.name->text().toStdString());
    }
    return players;
}

}  // namespace parlour::desktop
