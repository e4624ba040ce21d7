#pragma once

#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

/// What each report's as_json() is made with. Scripts rely on the keys: add, but never rename or
/// remove.
namespace parlour::cli {

using Json = nlohmann::ordered_json;

/// A file's name, or a player's, need not be UTF-8.
[[nodiscard]] inline std::string json_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// 3 rather than 3.0.
[[nodiscard]] inline Json json_number(double value) {
    return value == std::trunc(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

template <class Items, class Convert>
[[nodiscard]] Json array_of(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

}  // namespace parlour::cli
