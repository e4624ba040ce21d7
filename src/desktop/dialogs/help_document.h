#pragma once

#include "games/catalog.h"

class QTextDocument;

namespace parlour::desktop {

/// Sets the game's help, with its pictures drawn in the current theme at this many device pixels
/// to a logical one.
void write_help(QTextDocument& document, const Game& game, double pixel_ratio);

}  // namespace parlour::desktop
