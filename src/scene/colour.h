#pragma once

#include <cstdint>

namespace parlour::scene {

enum class Theme { light, dark };

/// A colour's role in both themes, so that one scene serves either. The default is no paint.
struct Colour {
    std::uint32_t light = 0;  ///< 0xRRGGBB
    std::uint32_t dark = 0;
    double alpha = 0;

    [[nodiscard]] constexpr std::uint32_t in(Theme theme) const {
        return theme == Theme::dark ? dark : light;
    }
    [[nodiscard]] constexpr Colour faded(double share) const {
        return {light, dark, alpha * share};
    }
    [[nodiscard]] constexpr bool visible() const { return alpha > 0; }

    bool operator==(const Colour&) const = default;
};

[[nodiscard]] constexpr Colour rgb(std::uint32_t light, std::uint32_t dark) {
    return {light, dark, 1};
}
[[nodiscard]] constexpr Colour rgb(std::uint32_t both) {
    return rgb(both, both);
}

/// WCAG 2's ratio, from 1 to 21, ignoring alpha. Text needs 4.5.
[[nodiscard]] double contrast(Colour one, Colour other, Theme theme);

/// The family that the window and every game share.
namespace palette {
inline constexpr Colour window = rgb(0xf5f1ea, 0x191c21);
inline constexpr Colour card = rgb(0xfffdf9, 0x242830);
inline constexpr Colour raised = rgb(0xece6db, 0x323843);
inline constexpr Colour outline = rgb(0xdcd4c5, 0x3d4450);
inline constexpr Colour ink = rgb(0x27241f, 0xedeae4);
inline constexpr Colour quiet_ink = rgb(0x625b50, 0xaab0ba);
inline constexpr Colour accent = rgb(0x0d6e66, 0x5fd0c0);
inline constexpr Colour on_accent = rgb(0xffffff, 0x0c2422);
inline constexpr Colour accent_wash = rgb(0xdcefea, 0x1f3d3d);
inline constexpr Colour danger = rgb(0xb3322a, 0xff9488);
inline constexpr Colour danger_wash = rgb(0xfbe4df, 0x45262a);
inline constexpr Colour gold = rgb(0xf2b01e, 0xffc94a);
inline constexpr Colour last_move = rgb(0xe2502f, 0xf0623f);
inline constexpr Colour shadow = rgb(0x3a2a10, 0x000000);
}  // namespace palette

}  // namespace parlour::scene
