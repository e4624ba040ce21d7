#pragma once

#include <QString>

#include "games/catalog.h"

namespace parlour::desktop {

using Games = std::vector<const Game*>;

/// Without case, accents or apostrophes.
[[nodiscard]] QString folded(const QString& text);

/// Those of `games` that have every word of `query` in their name or summary, translated or in
/// English. The best come first: a whole name, the start of a name, a part of a name, the rest.
[[nodiscard]] Games search_games(const Games& games, const QString& query);

}  // namespace parlour::desktop
