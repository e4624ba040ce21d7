#pragma once

#include <string>

#include "scene/scene.h"

namespace parlour::scene {

struct SvgStyle {
    std::string title;
    /// Gives the file that a Sprite names.
    std::string_view (*art)(std::string_view path) = nullptr;
    Theme theme = Theme::light;
    Translator translator = english_pattern;
};

/// Whole pixels to a unit, at which a picture of the scene is sharp and of a useful size.
[[nodiscard]] double picture_scale(const Scene& scene);

/// The backdrop and the items as one SVG 1.1 file that needs no other.
[[nodiscard]] std::string to_svg(const Scene& scene, const SvgStyle& style);

}  // namespace parlour::scene
