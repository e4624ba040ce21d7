#include "desktop/study/study_board.h"

#include "desktop/play/game_sounds.h"
#include "desktop/study/arrow_keys.h"

namespace parlour::desktop {

StudyBoard::StudyBoard(StudyPresenter& study, scene::Preferences preferences)
    : PositionBoard(study.game(), preferences), study_(study) {
    setFocusPolicy(Qt::NoFocus);
    if (study.replay().allows_trying()) keep_arrow_keys(*this);
    connect(&study, &StudyPresenter::moved, this, &StudyBoard::follow);
    connect(this, &PositionBoard::played, &study, &StudyPresenter::try_move);
    connect(&timeline(), &Timeline::scene_changed, &study,
            [this, &study] { study.set_held(timeline().in_frames()); });
}

void StudyBoard::follow(StudyPresenter::Motion motion) {
    using enum StudyPresenter::Motion;
    if (motion == run) return show_frame();
    const auto last_frame = std::exchange(running_, std::nullopt);
    if (motion != animate) {
        return show_position(study_.seen(), motion == cut ? Motion::cut : Motion::glide);
    }
    if (last_frame) show_position(*last_frame);
    show_position(study_.seen(), Motion::animate);
}

void StudyBoard::show_frame() {
    const Observation before = running_.value_or(seen());
    running_ = study_.seen();
    scene::Context now = context();
    now.since_tick = study_.since_tick();
    timeline().play({.scene = study_.game().view.draw(*running_, now),
                     .glides = false,
                     .sound = sound_of_step(study_.game(), before, *running_, {})});
}

}  // namespace parlour::desktop
