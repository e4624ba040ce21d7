#pragma once

#include "core/grid.h"
#include "core/options.h"
#include "core/random.h"
#include "core/seat.h"

namespace parlour::filler {

/// One of the game's colours, by its digit from 1.
using Hue = int;
inline constexpr Hue most_hues = 9;
inline constexpr int shortest_side = 4;
inline constexpr int longest_side = 47;

/// The colours that a round starts with.
using Map = Grid<Hue>;

/// Where a seat starts: two sit in opposite corners, and four clockwise from the top left.
[[nodiscard]] Cell corner_of(Seat seat, int seat_count, Size size);

/// Where a cell of a map of `size` lies in the other round.
[[nodiscard]] Cell mirrored(Cell cell, Size size, int seat_count);
[[nodiscard]] Map mirrored(const Map& map, int seat_count);

/// The rows of digits, with `/` between them.
[[nodiscard]] std::string write_map(const Map& map);
/// Reads a user's file, or what write_map() gives. Throws an Error that names the line at fault.
[[nodiscard]] Map read_map(std::string_view text);
/// Throws Error unless the map has the size and the colours that the options allow.
void check_map(const Map& map, const Options& options);

/// The corners have different colours, and are patches of one cell.
[[nodiscard]] Map random_map(Size size, int hue_count, Random& random);

}  // namespace parlour::filler
