#pragma once

#include "games/common/goban/chains.h"

namespace parlour::goban {

/// Whether the eight spots around make the move a hane, a cut or a block: the kinds of local reply
/// that Gelly, Wang, Munos and Teytaud (2006) found to make playouts look like Go.
[[nodiscard]] bool is_good_shape(const Chains& board, Spot move);

}  // namespace parlour::goban
