#pragma once

#include "scene/game_view.h"

namespace parlour::desktop {

class StudyPresenter;

/// What lies over a study's board: the record's markup, the ways on, and the coach's findings.
[[nodiscard]] scene::Items study_marks(const StudyPresenter& study, const scene::Context& context);

}  // namespace parlour::desktop
