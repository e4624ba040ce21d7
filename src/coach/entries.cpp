#include "coach/entries.h"

#include "core/error.h"
#include "core/text.h"

namespace parlour::coach {
namespace {

Entry entry_of(std::string_view line) {
    const auto colon = line.find(':');
    if (colon == std::string_view::npos)
        throw Error(say("it should be a key, a colon and a value"));
    return {trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1))};
}

}  // namespace

std::vector<std::string> Entry::list() const {
    const auto parts = words(value);
    return {parts.begin(), parts.end()};
}

int Entry::number() const {
    const auto parsed = parse_integer(value);
    if (!parsed || *parsed < 0) throw Error(say("{0} is not a whole number", quote(value)));
    return *parsed;
}

void read_entries(std::string_view text, const std::function<bool(const Entry&)>& take) {
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
        try {
            const Entry entry = entry_of(line);
            if (!take(entry)) throw Error(say("{0} has no meaning here", quote(entry.key)));
        } catch (const Error& error) {
            throw Error(say("line {0}: {1}", number, error.message()));
        }
    }
}

}  // namespace parlour::coach
