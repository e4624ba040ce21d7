#include "desktop/dialogs/seat_form.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "search/thinking.h"

namespace parlour::desktop {
namespace {

QComboBox* make_kind_field(const Player& player) {
    auto* field = new QComboBox;
    field->addItem(SeatForm::tr("Person"), "human");
    for (int level = lowest_level; level <= highest_level; ++level) {
        field->addItem(SeatForm::tr("Computer: %1").arg(translated(level_text(level))),
                       QString::number(level));
    }
    if (player.kind == Player::Kind::random) field->addItem(SeatForm::tr("Random moves"), "random");
    field->setCurrentIndex(field->findData(QString::fromStdString(player_word(player))));
    return field;
}

}  // namespace

SeatForm::SeatForm(const Setup& setup) : note_(make_label("quiet")) {
    const Players& players = setup.players;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(make_label("strong", tr("Who plays")), 0, 0, 1, 3);
    grid->addWidget(note_, max_seats + 1, 0, 1, 3);
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Player player =
            seat < std::ssize(players) ? players[seat] : usual_players(max_seats)[seat];
        const Row row{make_label("plain"), make_kind_field(player),
                      new QLineEdit(QString::fromStdString(player.name))};
        row.kind->setAccessibleName(tr("Player in seat %1").arg(seat + 1));
        row.name->setAccessibleName(tr("Name for seat %1").arg(seat + 1));
        row.name->setPlaceholderText(tr("Name (optional)"));
        row.name->setMaxLength(longest_name);
        row.name->setMinimumWidth(140);
        grid->addWidget(row.label, seat + 1, 0);
        grid->addWidget(row.kind, seat + 1, 1);
        grid->addWidget(row.name, seat + 1, 2);
        rows_.push_back(row);
    }
    suit(setup);
}

void SeatForm::suit(const Setup& setup) {
    const int count = seat_count_ = setup.game->seat_count(setup.options);
    const bool seats_are_given = setup.starter() == Starter::chosen;
    note_->setText(setup.starter() == Starter::lot ? tr("Who starts is drawn by lot.")
                                                   : tr("Against a person, the computer starts."));
    note_->setVisible(!seats_are_given);
    for (Seat seat = 0; seat < max_seats; ++seat) {
        QString label = (seats_are_given ? tr("Seat %1") : tr("Player %1")).arg(seat + 1);
        if (seat == 0 && setup.user_picks_starter()) label = tr("Seat 1, first");
        rows_[seat].label->setText(label);
        rows_[seat].label->setVisible(seat < count && count > 1);
        rows_[seat].kind->setVisible(seat < count);
        rows_[seat].name->setVisible(seat < count);
    }
}

Players SeatForm::players() const {
    Players players;
    for (Seat seat = 0; seat < seat_count_; ++seat) {
        players.push_back(parse_player(rows_[seat].kind->currentData().toString().toStdString()));
        players.back().name = clean_name(rows_[seat].name->text().toStdString());
    }
    return players;
}

}  // namespace parlour::desktop
