#pragma once

#include "formats/sgf/values.h"

/// A game's options, players and result, as the properties of SGF.
namespace parlour::sgf {

/// From GM and SZ. Throws Error for another game, or a board with unequal sides.
[[nodiscard]] BoardKind board_in(const Properties& root);
/// Gomoku's `five` is there only if the record states it.
[[nodiscard]] Settings settings_in(const Properties& info, const BoardKind& board);
[[nodiscard]] bool states_result(const Properties& info);
/// The step that ends a game with this RE. Empty for a win on points, and for no result.
[[nodiscard]] std::optional<Step> ending_in(const Properties& info);
/// "Ada – Bea, 2020-07-25, B+R"
[[nodiscard]] std::string title_in(const Properties& root);

/// The root's own properties, brought up to date. `last` is the end of the main line.
[[nodiscard]] Properties root_properties(const Record& record, NodeId last);

}  // namespace parlour::sgf
