#pragma once

#include "store/top_tens.h"

class QWidget;

namespace parlour::desktop {

/// Shows a ranked game's lists, beginning with the one for `options`, with `lit` picked out.
/// Gives the score whose game the user wants to watch. Throws Error if the scores cannot be read.
[[nodiscard]] std::optional<ScoreId> show_top_ten(QWidget* parent, const TopTens& top_tens,
                                                  const GameModel& game, const Options& options,
                                                  std::optional<ScoreId> lit);

}  // namespace parlour::desktop
