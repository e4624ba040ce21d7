#pragma once

#include <span>
#include <string_view>

namespace parlour {

/// A file from a game's folder, built into the program.
struct Asset {
    std::string_view path;  ///< Below src/games.
    /// Its bytes, aligned to 64. The system reads them from the program only when they are used.
    std::string_view text;
};

/// The build writes this function; see cmake/Embed.cmake.
[[nodiscard]] std::span<const Asset> assets();

/// Empty if there is no such file.
[[nodiscard]] inline std::string_view find_asset(std::string_view path) {
    for (const Asset& asset : assets()) {
        if (asset.path == path) return asset.text;
    }
    return {};
}

}  // namespace parlour
