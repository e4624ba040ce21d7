#include "desktop/advice/adviser.h"

#include <QAction>

#include "coach/hint.h"
#include "desktop/board/board_widget.h"
#include "desktop/look/words.h"
#include "desktop/play/game_screen.h"
#include "store/system.h"

namespace parlour::desktop {

Adviser::Adviser(Stage& /*stage*/, GameScreen& screen, QAction& hint, QMenu& /*menu*/)
    : QObject(&screen) {
    connect(&hint, &QAction::triggered, this, [&screen] {
        Presenter& game = *screen.presenter();
        Thinking thinking(highest_level, fresh_seed(), {.time = coach::hint_time}, steady_clock());
        const Hint advice =
            coach::give_hint(game.game().model, *game.standing(), *game.seat_to_advise(), thinking);
        game.mark_helped();
        screen.board().point_at(advice.action);
        screen.show_advice(sentence(advice.reason));
    });
}

}  // namespace parlour::desktop
