#include "desktop/board/position_board.h"

#include "desktop/access/announcer.h"
#include "desktop/look/words.h"
#include "desktop/play/game_sounds.h"

namespace parlour::desktop {

PositionBoard::PositionBoard(const Game& game, scene::Preferences preferences)
    : game_(game), preferences_(preferences) {
    connect(this, &BoardWidget::pressed, this,
            [this](const scene::Intent& intent) { carry_out(intent, true); });
    connect(this, &BoardWidget::dragged, this, [this](scene::Point place) {
        if (game_.view.drag && seen_.viewer_to_move())
            carry_out(game_.view.drag(seen_, context(), place), false);
    });
}

void PositionBoard::show_position(Observation seen, Motion motion) {
    draft_.clear();
    timeline().skip();
    Transition transition{.scene = game_.view.draw(seen, context()),
                          .glides = motion != Motion::cut};
    if (motion == Motion::animate) {
        if (game_.view.animate) transition.frames = game_.view.animate(seen_, seen, context());
        transition.sound = sound_of_step(game_, seen_, seen, transition.frames);
    }
    seen_ = std::move(seen);
    timeline().play(std::move(transition));
}

void PositionBoard::carry_out(const scene::Intent& intent, bool glides) {
    if (!intent || !seen_.viewer_to_move()) return;
    if (intent.kind == scene::Intent::Kind::refuse) {
        emit refused(intent.reason);
    } else if (intent.kind == scene::Intent::Kind::draft) {
        const Message prompt = timeline().scene().prompt;
        draft_ = intent.text;
        timeline().play({.scene = game_.view.draw(seen_, context()), .glides = glides});
        if (timeline().scene().prompt != prompt)
            announce(*this, sentence(timeline().scene().prompt));
    } else {
        emit played(intent.text);
    }
}

}  // namespace parlour::desktop
