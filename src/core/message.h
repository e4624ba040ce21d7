#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace parlour {

/// Text as data: an English pattern and its arguments, for a front end to translate.
/// Make one with say(), say_count() or verbatim().
struct Message {
    std::string_view pattern;         ///< A literal, with {0} to {9} for the arguments.
    std::string_view plural_pattern;  ///< The English for a count other than 1.
    std::optional<int> count;
    std::vector<Message> arguments;
    std::string text;  ///< Stands as it is when there is no pattern.

    [[nodiscard]] bool empty() const { return pattern.empty() && text.empty(); }
    bool operator==(const Message& other) const;
};

/// Text that is never translated or expanded: a name, a number, notation.
[[nodiscard]] Message verbatim(std::string_view text);
[[nodiscard]] Message verbatim(std::integral auto number) {
    return verbatim(std::to_string(number));
}
[[nodiscard]] inline Message verbatim(Message message) {
    return message;
}

/// say("{0} is taken", "c3"). Arguments are strings, integers or other messages.
template <class... Arguments>
[[nodiscard]] Message say(const char* pattern, const Arguments&... arguments) {
    return {.pattern = pattern, .arguments = {verbatim(arguments)...}};
}

/// say_count(n, "{0} mine", "{0} mines"). The count is argument 0.
template <class... Arguments>
[[nodiscard]] Message say_count(int count, const char* one, const char* many,
                                const Arguments&... arguments) {
    return {.pattern = one,
            .plural_pattern = many,
            .count = count,
            .arguments = {verbatim(count), verbatim(arguments)...}};
}

/// Gives a message's pattern in the reader's language.
using Translator = std::function<std::string(const Message&)>;

[[nodiscard]] std::string english_pattern(const Message& message);
[[nodiscard]] std::string render(const Message& message, const Translator& translator);
[[nodiscard]] std::string english(const Message& message);

}  // namespace parlour
