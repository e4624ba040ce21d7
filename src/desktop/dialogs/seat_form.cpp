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

SeatForm::SeatForm(const Players& players, bool first_seat_starts)
    : first_seat_starts_(first_seat_starts) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Player player =
            seat < std::ssize(players) ? players[seat] : usual_players(max_seats)[seat];
        const Row row{make_label("plain", tr("Seat %1").arg(seat + 1)), make_kind_field(player),
                      new QLineEdit(QString::fromStdString(player.name))};
        row.kind->setAccessibleName(tr("Player in seat %1").arg(seat + 1));
        row.name->setAccessibleName(tr("Name for seat %1").arg(seat + 1));
        row.name->setPlaceholderText(tr("Name (optional)"));
        row.name->setMaxLength(longest_name);
        row.name->setMinimumWidth(140);
        grid->addWidget(row.label, seat, 0);
        grid->addWidget(row.kind, seat, 1);
        grid->addWidget(row.name, seat, 2);
        rows_.push_back(row);
    }
    set_seat_count(static_cast<int>(players.size()));
}

void SeatForm::set_seat_count(int count) {
    seat_count_ = count;
    rows_[0].label->setText(first_seat_starts_ && count > 1 ? tr("Seat 1, starts") : tr("Seat 1"));
    for (Seat seat = 0; seat < max_seats; ++seat) {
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
