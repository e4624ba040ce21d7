#pragma once

#include <string>
#include <string_view>

#include "games/tanks/landscape.h"

/// Terrain as text.
namespace parlour::tanks {

inline constexpr int most_heights = 10'000;

/// Percentages with commas between them: "12.5,40,31.25".
[[nodiscard]] std::string write_heights(const Heights& heights);
/// Reads only what write_heights() gives, and without floating point. Throws Error.
[[nodiscard]] Heights parse_heights(std::string_view text);

/// Reads a user's file. Heights run from 0 to 100; if any lies beyond, all are squeezed to fit.
/// Throws an Error that names the line at fault.
[[nodiscard]] Heights read_terrain(std::string_view text);

}  // namespace parlour::tanks
