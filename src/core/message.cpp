#include "core/message.h"

namespace parlour {

bool Message::operator==(const Message& other) const = default;

Message verbatim(std::string_view text) {
    return {.text = std::string(text)};
}

std::string english_pattern(const Message& message) {
    const auto pattern = message.count.value_or(1) == 1 ? message.pattern : message.plural_pattern;
    // "Play##replay the game": what follows the mark tells translators which sense is meant.
    return std::string(pattern.substr(0, pattern.find("##")));
}

std::string render(const Message& message, const Translator& translator) {
    if (message.pattern.empty()) return message.text;
    const std::string pattern = translator(message);
    std::string result;
    // One pass over the pattern alone, so that braces in an argument stay text.
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool is_slot =
            pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const auto index = static_cast<std::size_t>(pattern[at + 1] - '0');
        if (is_slot && index < message.arguments.size()) {
            result += render(message.arguments[index], translator);
            at += 2;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string english(const Message& message) {
    return render(message, english_pattern);
}

}  // namespace parlour
