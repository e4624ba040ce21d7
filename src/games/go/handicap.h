#pragma once

#include <vector>

#include "core/cell.h"

/// Fixed handicap, as in section 4.1.1 of the Go Text Protocol, version 2.
namespace parlour::go {

[[nodiscard]] int most_handicap(int side);
/// `count` is 0, or from 2 to most_handicap().
[[nodiscard]] std::vector<Cell> handicap_points(int side, int count);

}  // namespace parlour::go
