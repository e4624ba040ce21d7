#pragma once

#include <array>

#include "scene/colour.h"

/// Turf that lifts to show sand by day, and dark earth by night.
namespace parlour::minesweeper::colours {

using scene::rgb;

inline constexpr scene::Colour slab = rgb(0xdfd0ae, 0x2f3640);
inline constexpr scene::Colour on_slab = rgb(0x544936, 0xaab3bd);
/// Two shades each, laid as a chequer to help the eye along rows.
inline constexpr std::array ground{rgb(0xfdf8ec, 0x1b2026), rgb(0xf8f1e0, 0x1e242b)};
inline constexpr std::array turf{rgb(0x86c7a4, 0x43866f), rgb(0x7cbf9b, 0x3d7d68)};
/// Red on green would be lost on many eyes, so a flag stands on straw.
inline constexpr scene::Colour flagged_turf = rgb(0xf7dc8f, 0xd3b872);
/// Under a missed mine or a wrong flag.
inline constexpr scene::Colour mistaken_turf = rgb(0xf3b9a9, 0xcf9184);
inline constexpr scene::Colour glow = rgb(0xffffff);

/// For 1 to 8.
inline constexpr std::array numbers{rgb(0x1d5fc4, 0x7db7ff), rgb(0x23742f, 0x7fd98a),
                                    rgb(0xc22f2a, 0xff8b80), rgb(0x6234b5, 0xc3a2ff),
                                    rgb(0x964d06, 0xffbb55), rgb(0x086f7d, 0x55dde0),
                                    rgb(0xad1f80, 0xff92d6), rgb(0x3f4149, 0xdfe2e8)};

}  // namespace parlour::minesweeper::colours
