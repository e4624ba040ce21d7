#pragma once

#include "games/dots_and_boxes/engine/web.h"

namespace parlour::dots_and_boxes {

/// How many more of the remaining boxes the mover gets than the other side, if chains are given
/// away in the usual order and each taker keeps control just when that pays.
/// The web must have no safe string and nothing to take. It is left with every string cut.
[[nodiscard]] int play_out_chains(Web& web);

}  // namespace parlour::dots_and_boxes
