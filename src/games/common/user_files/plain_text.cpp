#include "games/common/user_files/plain_text.h"

#include <algorithm>

#include "core/error.h"

namespace parlour {
namespace {

/// What editors and spreadsheets write, and what it stands for.
constexpr std::pair<std::string_view, std::string_view> respellings[] = {
    {"\r\n", "\n"},  {"\r", "\n"},    {"\ufeff", ""}, {"\u200b", ""}, {"\x1a", ""},
    {"\u00a0", " "}, {"\u2212", "-"}, {"\"", ""},     {"'", ""}};

}  // namespace

std::string plain_text(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error(say("it is not plain text; save it as TXT or CSV"));
    }
    std::string plain;
    while (!text.empty()) {
        const auto* found = std::ranges::find_if(
            respellings, [text](const auto& pair) { return text.starts_with(pair.first); });
        const bool respelt = found != std::end(respellings);
        plain += respelt ? found->second : text.substr(0, 1);
        text.remove_prefix(respelt ? found->first.size() : 1);
    }
    return plain;
}

}  // namespace parlour
