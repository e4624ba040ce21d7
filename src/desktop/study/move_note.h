#pragma once

#include <QStringList>

namespace parlour::desktop {

class StudyPresenter;

/// What the coach says of a study's move in question and of its position, a sentence at a time.
[[nodiscard]] QStringList coach_sentences(const StudyPresenter& study);

}  // namespace parlour::desktop
