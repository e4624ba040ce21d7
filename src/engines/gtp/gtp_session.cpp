#include "engines/gtp/gtp_session.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"

namespace parlour::engines {

void fail_on_syntax() {
    throw Error(verbatim("syntax error"));
}

const std::string& GtpArguments::as_typed(int index) const {
    if (index >= count()) fail_on_syntax();
    return words_[index];
}

std::string GtpArguments::word(int index) const {
    return lower_case(as_typed(index));
}

int GtpArguments::number(int index) const {
    const auto number = parse_integer(as_typed(index));
    if (!number || *number < 0) fail_on_syntax();
    return *number;
}

double GtpArguments::real(int index) const {
    constexpr double largest = 1e9;
    const std::string& text = as_typed(index);
    const char* const end = text.data() + text.size();
    double value = 0;
    const auto [stop, error] =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value)) fail_on_syntax();
    return std::clamp(value, -largest, largest);
}

Duration GtpArguments::seconds(int index) const {
    return Duration(std::llround(std::max(real(index), 0.0) * 1000));
}

Seat GtpArguments::colour(int index) const {
    const std::string name = word(index);
    if (name == "b" || name == "black") return 0;
    if (name == "w" || name == "white") return 1;
    fail_on_syntax();
}

}  // namespace parlour::engines
