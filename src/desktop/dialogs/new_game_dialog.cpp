#include "desktop/dialogs/new_game_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

#include "desktop/dialogs/option_form.h"
#include "desktop/dialogs/seat_form.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "store/system.h"

namespace parlour::desktop {

std::optional<Record> ask_for_new_game(QWidget* parent, const GameModel& game,
                                       const Options& options, const Players& players) {
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(say("New game")));
    auto* option_form = new OptionForm(game.options, options);
    auto* seat_form = new SeatForm(players, game.pace == Pace::turns);
    QLabel* problem = make_paragraph("warning");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(translated(say("Start")), QDialogButtonBox::AcceptRole);

    auto* column = new QVBoxLayout(&dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSpacing(14);
    column->addWidget(make_label("heading", translated(game.name)));
    column->addWidget(option_form);
    column->addWidget(make_label("strong", translated(say("Who plays"))));
    column->addWidget(seat_form);
    column->addWidget(problem);
    column->addWidget(buttons);
    problem->hide();
    start->setDefault(true);
    start->setFocus();

    std::optional<Record> record;
    QObject::connect(option_form, &OptionForm::changed, seat_form, [&] {
        seat_form->set_seat_count(game.seat_count(option_form->options()));
        problem->hide();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        start->setFocus();  // Takes in a number that is still being typed.
        try {
            record = new_record(game, option_form->options(), fresh_seed());
            record->players = seat_form->players();
            dialog.accept();
        } catch (const Error& error) {
            problem->setText(sentence(error.message()));
            problem->show();
        }
    });
    dialog.exec();
    return record;
}

}  // namespace parlour::desktop
