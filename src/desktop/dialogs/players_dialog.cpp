#include "desktop/dialogs/players_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

#include "desktop/dialogs/seat_form.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "engines/outside_engine.h"

namespace parlour::desktop {

std::optional<Players> ask_for_players(QWidget* parent, Record record,
                                       const KnownEngines& engines) {
    QDialog dialog(parent);
    dialog.setWindowTitle(translated(say("Change players")));
    auto* form = new SeatForm(setup_of(record), engines);
    form->show_seats(record.start.seat_count, Starter::chosen);
    QLabel* problem = make_paragraph("warning");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* column = new QVBoxLayout(&dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSpacing(14);
    column->addWidget(form);
    column->addWidget(problem);
    column->addWidget(buttons);
    problem->hide();

    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            record.players = form->players();
            engines::check_engines(record);
            dialog.accept();
        } catch (const Error& error) {
            problem->setText(sentence(error.message()));
            problem->show();
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(record.players) : std::nullopt;
}

}  // namespace parlour::desktop
