#pragma once

#include <string_view>

namespace parlour {

[[nodiscard]] std::string_view version();
/// As YYYY-MM-DD.
[[nodiscard]] std::string_view release_date();

}  // namespace parlour
