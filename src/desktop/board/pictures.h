#pragma once

#include <string>

#include "scene/preferences.h"
#include "table/record.h"

/// The bytes of a picture of the current position: a spectator's view, in the window's theme.
namespace parlour::desktop {

[[nodiscard]] std::string png_of(const Record& record, scene::Preferences preferences);
[[nodiscard]] std::string svg_of(const Record& record, scene::Preferences preferences);

}  // namespace parlour::desktop
