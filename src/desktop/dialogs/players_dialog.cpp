#include "desktop/dialogs/players_dialog.h"

#include <QBoxLayout>

#include "desktop/dialogs/dialog_parts.h"
#include "desktop/dialogs/form_dialog.h"
#include "desktop/dialogs/seat_form.h"
#include "engines/outside_engine.h"

namespace parlour::desktop {

std::optional<Players> ask_for_players(QWidget* parent, Record record,
                                       const KnownEngines& engines) {
    FormDialog dialog(parent, say("Change players"), say("OK"));
    auto* form = new SeatForm(setup_of(record), engines);
    form->show_seats(record.start.seat_count, Starter::chosen);
    align_forms({form});
    dialog.column().addWidget(form);
    dialog.on_go_ahead([&] {
        record.players = form->players();
        engines::check_engines(record);
        dialog.accept();
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(record.players) : std::nullopt;
}

}  // namespace parlour::desktop
