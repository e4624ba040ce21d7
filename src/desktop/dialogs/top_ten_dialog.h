#pragma once

#include <functional>

#include "store/top_tens.h"

class QWidget;

namespace parlour::desktop {

using Watch = std::function<void(QWidget* parent, ScoreId score)>;

/// Shows a ranked game's lists, beginning with the one for `options`, with `lit` picked out.
/// Throws Error if the scores cannot be read.
void show_top_ten(QWidget* parent, const TopTens& top_tens, const GameModel& game,
                  const Options& options, std::optional<ScoreId> lit, const Watch& watch);

}  // namespace parlour::desktop
