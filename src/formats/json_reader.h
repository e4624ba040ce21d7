#pragma once

#include <limits>

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace parlour {

/// The upper bound of a field that has none of its own.
inline constexpr int any_number = std::numeric_limits<int>::max();

/// Throws the Error that parse_json() would for too deep a nesting or too many values.
void check_json_limits(std::string_view text);
/// Parses JSON from outside. Throws an Error that names the line, or the limit that it passed.
[[nodiscard]] nlohmann::json parse_json(std::string_view text);

/// Reads the fields of one JSON object. Each getter throws an Error that names the field.
class JsonReader {
public:
    /// `object` must outlive the reader. `place` says where it is: "step 4".
    JsonReader(const nlohmann::json& object, Message place);

    [[nodiscard]] bool has(const char* key) const { return object_.contains(key); }
    [[nodiscard]] const std::string& text(const char* key) const;
    [[nodiscard]] std::string text_or_empty(const char* key) const {
        return has(key) ? text(key) : "";
    }
    /// A missing flag is false.
    [[nodiscard]] bool flag(const char* key) const;
    [[nodiscard]] std::int64_t long_integer(const char* key, std::int64_t min,
                                            std::int64_t max) const;
    [[nodiscard]] int integer(const char* key, int min, int max) const {
        return static_cast<int>(long_integer(key, min, max));
    }
    [[nodiscard]] const nlohmann::json& array(const char* key) const;
    [[nodiscard]] const nlohmann::json& object(const char* key) const;

    [[noreturn]] void fail(const char* key, const Message& expected) const;

private:
    [[nodiscard]] const nlohmann::json& field(const char* key) const;

    const nlohmann::json& object_;
    Message place_;
};

}  // namespace parlour
