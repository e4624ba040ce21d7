#pragma once

#include <nlohmann/json_fwd.hpp>

#include "store/settings.h"

/// The settings as their file holds them.
namespace parlour {

/// Throws Error.
[[nodiscard]] UserSettings read_settings(const nlohmann::json& document);
[[nodiscard]] nlohmann::json write_settings(const UserSettings& settings);

}  // namespace parlour
