#pragma once

#include "games/common/lines/threats.h"
#include "search/expectimax.h"

namespace parlour::tricky_five {

/// What a mark does for its seat, from the most pressing down.
enum class Role { stops_five, in_four, in_three, stops_three, spare };
inline constexpr int role_count = 5;

/// One or two cells, by Size::index().
using Erasure = FixedList<int, 2>;
using Erasures = FixedList<search::Chance<Erasure>, (role_count + 1) * role_count / 2>;

/// The ways in which the seat may lose `count` marks, from 0 to 2, likeliest first. Two of thirty
/// marks can go in 435 ways, too many to search, so a typical mark stands for all with its role.
/// The weights are exact counts of the ways.
[[nodiscard]] Erasures likely_erasures(const Threats& threats, Seat seat, int count);

}  // namespace parlour::tricky_five
