#include "table/time_limit.h"

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/text.h"

namespace parlour {
namespace {

using namespace std::chrono_literals;

/// Largest first.
constexpr std::array<std::pair<std::string_view, Duration>, 4> units{
    {{"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}}};

std::optional<Duration> parse_duration(std::string_view text) {
    text = trimmed(text);
    const auto digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const auto count = parse_integer(text.substr(0, digits));
    for (const auto& [name, unit] : units) {
        if (count && text.substr(digits) == name && unit * *count <= TimeLimit::longest) {
            return unit * *count;
        }
    }
    return std::nullopt;
}

std::string duration_text(Duration time) {
    if (time == 0s) return "0s";
    const auto divides = [time](const auto& unit) { return time % unit.second == 0s; };
    const auto& [name, unit] = *std::ranges::find_if(units, divides);
    return std::to_string(time / unit).append(name);
}

std::optional<TimeLimit> read_limit(std::string_view text) {
    const auto parts = split(text, '+');
    const auto main = parse_duration(parts.front());
    if (!main || parts.size() > 2) return std::nullopt;
    if (parts.size() == 1) return TimeLimit{.main = *main};

    const auto factors = split(parts.back(), 'x');
    const auto extra = parse_duration(factors.back());
    if (!extra || factors.size() > 2) return std::nullopt;
    if (factors.size() == 1) return TimeLimit{.main = *main, .increment = *extra};

    const int periods = parse_integer(trimmed(factors.front())).value_or(0);
    if (periods < 1 || periods > TimeLimit::most_periods || *extra == 0s) return std::nullopt;
    return TimeLimit{.main = *main, .periods = periods, .period = *extra};
}

}  // namespace

TimeLimit TimeLimit::after(Duration thought) const {
    TimeLimit left = *this;
    const Duration from_main = std::min(thought, main);
    left.main -= from_main;
    if (periods == 0) return left;
    const Duration overtime = period_used + thought - from_main;
    left.periods -= static_cast<int>(std::min<std::int64_t>(overtime / period, periods));
    left.period_used = overtime % period;
    return left;
}

TimeLimit TimeLimit::after_move(Duration thought) const {
    TimeLimit left = after(thought);
    left.main += increment;
    left.period_used = {};
    return left;
}

Duration TimeLimit::countdown() const {
    return main > 0s || periods == 0 ? main : period - period_used;
}

TimeLimit parse_time_limit(std::string_view text) {
    const auto limit = read_limit(lower_case(text));
    if (limit && !limit->used_up()) return *limit;
    throw Error(
        say("a time limit is like 5m, 5m+3s or 10m+5x30s, with times above 0 and up to 24h and at "
            "most {0} periods, not {1}",
            TimeLimit::most_periods, quote(text)));
}

std::string time_limit_text(const TimeLimit& limit) {
    std::string text = duration_text(limit.main);
    if (limit.increment > 0s) text += '+' + duration_text(limit.increment);
    if (limit.periods > 0) {
        text += '+' + std::to_string(limit.periods) + 'x' + duration_text(limit.period);
    }
    return text;
}

std::string countdown_text(const TimeLimit& left) {
    // Rounded up, so that 0:00 means that it is over.
    const std::string time = clock_text(std::chrono::ceil<std::chrono::seconds>(left.countdown()));
    const bool in_byo_yomi = left.main == 0s && left.periods > 0;
    return in_byo_yomi ? time + " ×" + std::to_string(left.periods) : time;
}

}  // namespace parlour
