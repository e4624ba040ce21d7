#include "desktop/dialogs/new_game_dialog.h"

#include <QBoxLayout>

#include "desktop/dialogs/form_dialog.h"
#include "desktop/dialogs/setup_form.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

std::optional<Record> ask_for_new_game(QWidget* parent, const Setup& setup,
                                       const KnownEngines& engines) {
    FormDialog dialog(parent, say("New game"), say("Start"));
    auto* form = new SetupForm(setup, engines);
    dialog.column().addWidget(make_label("heading", translated(setup.game->name)));
    dialog.column().addWidget(form);
    QObject::connect(form, &SetupForm::changed, &dialog, &FormDialog::clear_problem);
    QObject::connect(form, &SetupForm::failed, &dialog, &FormDialog::tell);

    std::optional<Record> record;
    dialog.on_go_ahead([&] {
        record = form->begin();
        dialog.accept();
    });
    dialog.exec();
    return record;
}

}  // namespace parlour::desktop
