#include "desktop/window/endings.h"

#include "desktop/dialogs/prompts.h"
#include "desktop/play/presenter.h"

namespace parlour::desktop {

void ask_to_resign(QWidget* parent, Presenter& game) {
    const auto seat = game.person_at_screen();
    if (!seat) return;
    const Players& players = game.table().players();
    const Message detail = is_called_you(players, *seat)
                               ? say("You will lose the game.")
                               : say("{0} will lose the game.", display_name(players, *seat));
    if (confirm(parent, say("Resign?"), detail, say("Resign"))) game.resign(*seat);
}

void negotiate_draw(QWidget* parent, Presenter& game) {
    const auto seat = game.person_at_screen();
    if (!seat) return;
    game.offer_draw(*seat);
    if (!game.own_table()) return;  // The others are asked at their own machines.
    const Table& table = *game.own_table();
    while (!table.asked_about_draw().empty()) {
        const Seat asked = table.asked_about_draw().first();
        const bool accepts =
            confirm(parent, say("{0} offers a draw", display_name(table.players(), *seat)),
                    say("{0}, do you accept?", display_name(table.players(), asked)), say("Accept"),
                    say("Play on"));
        if (!game.answer_draw(asked, accepts)) return;
    }
}

}  // namespace parlour::desktop
