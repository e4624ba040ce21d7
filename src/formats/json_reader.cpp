#include "formats/json_reader.h"

#include <algorithm>

#include "core/text.h"

namespace parlour {
namespace {

constexpr int deepest_nesting = 32;
constexpr int most_values = 1'500'000;

}  // namespace

/// One cheap pass, so that the parser never builds a tree that is too deep or too large.
void check_json_limits(std::string_view text) {
    int depth = 0;
    int values = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char next = text[at];
        if (next == '"') in_string = !in_string;
        if (in_string) {
            if (next == '\\') ++at;
            continue;
        }
        if (next == '[' || next == '{') ++depth;
        if (next == ']' || next == '}') --depth;
        if (next == ',' || next == '[' || next == '{') ++values;
        if (depth > deepest_nesting) {
            throw Error(say("it is nested more than {0} levels deep", deepest_nesting));
        }
        if (values > most_values) throw Error(say("it holds more than {0} values", most_values));
    }
}

nlohmann::json parse_json(std::string_view text) {
    if (trimmed(text).empty()) throw Error(say("it is empty"));
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        throw Error(say("it is in UTF-16; save it as UTF-8"));
    }
    check_json_limits(text);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        if (error.byte > text.size()) throw Error(say("it is cut short, at line {0}", line));
        throw Error(say("line {0} is not valid JSON", line));
    } catch (const nlohmann::json::out_of_range&) {
        throw Error(say("it holds a number that is too large"));
    }
}

JsonReader::JsonReader(const nlohmann::json& object, Message place)
    : object_(object), place_(std::move(place)) {
    if (!object.is_object()) throw Error(say("{0} should be a JSON object", place_));
}

void JsonReader::fail(const char* key, const Message& expected) const {
    throw Error(say("{0} in {1} should be {2}", quote(key), place_, expected));
}

const nlohmann::json& JsonReader::field(const char* key) const {
    if (!has(key)) throw Error(say("{0} is missing from {1}", quote(key), place_));
    return object_.at(key);
}

const std::string& JsonReader::text(const char* key) const {
    if (!field(key).is_string()) fail(key, say("text"));
    return field(key).get_ref<const std::string&>();
}

bool JsonReader::flag(const char* key) const {
    if (!has(key)) return false;
    if (!field(key).is_boolean()) fail(key, say("true or false"));
    return field(key).get<bool>();
}

std::int64_t JsonReader::long_integer(const char* key, std::int64_t min, std::int64_t max) const {
    const nlohmann::json& value = field(key);
    if (!value.is_number_integer() || value.get<std::int64_t>() < min ||
        value.get<std::int64_t>() > max) {
        fail(key, say("a whole number from {0} to {1}", min, max));
    }
    return value.get<std::int64_t>();
}

const nlohmann::json& JsonReader::array(const char* key) const {
    if (!field(key).is_array()) fail(key, say("a list"));
    return field(key);
}

const nlohmann::json& JsonReader::object(const char* key) const {
    if (!field(key).is_object()) fail(key, say("a JSON object"));
    return field(key);
}

}  // namespace parlour
