#pragma once

#include "scene/colour.h"

namespace parlour::desktop {

/// All that the user can ask of the window's look.
struct Appearance {
    scene::Theme theme = scene::Theme::light;
    bool high_contrast = false;
    bool reduced_motion = false;

    bool operator==(const Appearance&) const = default;
};

/// Restyles the whole application. If colours change, every widget gets a StyleChange event, and
/// should then drop any picture that it keeps.
void apply_appearance(const Appearance& appearance);
[[nodiscard]] Appearance current_appearance();

}  // namespace parlour::desktop
