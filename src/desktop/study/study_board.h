#pragma once

#include "desktop/board/position_board.h"
#include "desktop/study/study_presenter.h"

namespace parlour::desktop {

/// Shows a study's position, and takes the moves that are tried on it.
class StudyBoard : public PositionBoard {
    Q_OBJECT

public:
    StudyBoard(StudyPresenter& study, scene::Preferences preferences);

private:
    void follow(StudyPresenter::Motion motion);
    void show_frame();

    const StudyPresenter& study_;
    std::optional<Observation> running_;  // The latest frame, while it plays in real time.
};

}  // namespace parlour::desktop
