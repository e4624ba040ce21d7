#include "desktop/advice/overlay_switches.h"

#include <QMenu>

#include "desktop/look/words.h"
#include "desktop/play/presenter.h"
#include "table/tutor.h"

namespace parlour::desktop {

OverlaySwitches::OverlaySwitches(QMenu& menu) {
    menu.addSeparator();
    const auto add = [&](OverlayKind kind, const QString& text, Qt::Key key) {
        QAction* action = menu.addAction(text);
        action->setShortcut(Qt::CTRL | key);
        action->setAutoRepeat(false);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, kind] { emit switched(kind); });
        switch_of(kind).action = action;
    };
    add(OverlayKind::legal_moves, translated(say("Legal &moves")), Qt::Key_1);
    add(OverlayKind::threats, translated(say("&Threats")), Qt::Key_2);
    add(OverlayKind::estimate, translated(say("Estimate")), Qt::Key_3);
    set_in_sight(false);
}

void OverlaySwitches::suit(const Presenter& presenter) {
    const Game& game = presenter.game();
    const bool markable = game.view.places && presenter.standing();
    const Tutor tutor = markable && game.model.tutor ? game.model.tutor() : Tutor{};
    // Alone, as in minesweeper, every place is a legal move.
    switch_of(OverlayKind::legal_moves).offered =
        markable && presenter.table().players().size() > 1;
    switch_of(OverlayKind::threats).offered = tutor.threats != nullptr;
    switch_of(OverlayKind::estimate).offered = tutor.estimate != nullptr;
    switch_of(OverlayKind::estimate)
        .action->setText(tutor.estimate ? translated(tutor.estimate_name)
                                        : translated(say("Estimate")));
    for (const auto& [action, offered] : switches_) {
        if (!offered) action->setChecked(false);
    }
}

void OverlaySwitches::set_in_sight(bool in_sight) {
    for (const auto& [action, offered] : switches_) action->setEnabled(in_sight && offered);
}

bool OverlaySwitches::switch_all_off() {
    bool any = false;
    for (const auto& [action, offered] : switches_) {
        any = any || action->isChecked();
        action->setChecked(false);
    }
    return any;
}

bool OverlaySwitches::is_on(OverlayKind kind) const {
    return switches_[static_cast<int>(kind)].action->isChecked();
}

}  // namespace parlour::desktop
