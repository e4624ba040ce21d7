#include "desktop/language/recognition.h"

#include <QFile>
#include <QXmlStreamReader>

namespace parlour::desktop {
namespace {

constexpr std::size_t slot_size = 3;
/// With fewer letters of its own, a pattern such as "{0} and {1}" would fit by chance.
constexpr std::size_t least_letters = 7;

std::size_t letters_in(std::string_view pattern) {
    return pattern.size() - std::min(pattern.size(), slot_size * std::ranges::count(pattern, '{'));
}

/// The most telling first. A compiled catalogue cannot list them, so one is built in as it is.
std::vector<std::string> read_patterns() {
    QFile file(":/translations/patterns.ts");
    file.open(QIODevice::ReadOnly);
    std::vector<std::string> patterns;
    bool counts = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"message") counts = xml.attributes().hasAttribute("numerus");
        if (xml.name() != u"source" || counts) continue;
        std::string pattern = xml.readElementText().toStdString();
        if (letters_in(pattern) >= least_letters) patterns.push_back(std::move(pattern));
    }
    std::ranges::stable_sort(patterns, std::greater(), letters_in);
    return patterns;
}

std::optional<Message> read_as(std::string_view pattern, std::string_view text) {
    Message message{.pattern = pattern};
    for (auto slot = pattern.find('{'); slot != std::string_view::npos; slot = pattern.find('{')) {
        const std::string_view before = pattern.substr(0, slot);
        if (!text.starts_with(before) || slot + slot_size > pattern.size()) return std::nullopt;
        const auto index = static_cast<std::size_t>(pattern[slot + 1] - '0');
        text.remove_prefix(slot);
        pattern.remove_prefix(slot + slot_size);
        const std::string_view after = pattern.substr(0, pattern.find('{'));
        const auto end = after.empty() ? text.size() : text.find(after);
        if (end == std::string_view::npos || index > 9) return std::nullopt;

        message.arguments.resize(std::max(message.arguments.size(), index + 1));
        message.arguments[index] = verbatim(text.substr(0, end));
        text.remove_prefix(end);
    }
    return text == pattern ? std::optional(message) : std::nullopt;
}

}  // namespace

Message recognised(const Message& message) {
    if (message.text.empty()) return message;
    static const std::vector<std::string> patterns = read_patterns();
    for (const std::string& pattern : patterns) {
        auto read = read_as(pattern, message.text);
        if (!read) continue;
        // After a colon comes a cause, which has a pattern of its own.
        if (pattern.ends_with('}') &&
            pattern.substr(0, pattern.size() - slot_size).ends_with(": ")) {
            read->arguments.back() = recognised(read->arguments.back());
        }
        return std::move(*read);
    }
    return message;
}

}  // namespace parlour::desktop
