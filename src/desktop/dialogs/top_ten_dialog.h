#pragma once

#include "store/top_tens.h"

class QWidget;

namespace parlour::desktop {

/// Shows a ranked game's lists, beginning with the one for `options`, with `lit` picked out.
/// Throws Error if the scores cannot be read.
void show_top_ten(QWidget* parent, const TopTens& top_tens, const GameModel& game,
                  const Options& options, std::optional<ScoreId> lit);

}  // namespace parlour::desktop
