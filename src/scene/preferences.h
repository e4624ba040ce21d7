#pragma once

namespace parlour::scene {

enum class PieceShape { stones, marks, tiles };
enum class PieceColours { black_and_white, red_and_yellow, blue_and_orange };

/// The user's wishes for how boards look.
struct Preferences {
    bool labels = true;
    bool strike_through = true;
    PieceShape shape = PieceShape::stones;
    PieceColours colours = PieceColours::black_and_white;

    bool operator==(const Preferences&) const = default;
};

}  // namespace parlour::scene
