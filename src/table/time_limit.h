#pragma once

#include <string>
#include <string_view>

#include "core/message.h"
#include "core/time.h"

namespace parlour {

/// The time that one seat has: at the start of a game, or at any moment of it.
struct TimeLimit {
    static constexpr Duration longest = std::chrono::hours(24);
    static constexpr int most_periods = 99;

    Duration main{};
    Duration increment{};  ///< Added after each action.
    /// Byo-yomi: once the main time is gone, a period is lost only if one action takes all of it.
    int periods = 0;
    Duration period{};
    Duration period_used{};  ///< Of the current period, by the action being thought about.

    /// What is left after thinking so long.
    [[nodiscard]] TimeLimit after(Duration thought) const;
    /// What is left after thinking so long, and then acting.
    [[nodiscard]] TimeLimit after_move(Duration thought) const;
    [[nodiscard]] bool used_up() const { return main == Duration{} && periods == 0; }
    /// The time until the next thing is lost: the main time, a period or the game.
    [[nodiscard]] Duration countdown() const;

    bool operator==(const TimeLimit&) const = default;
};

/// Reads sudden death (`5m`), an increment (`5m+3s`) or byo-yomi (`10m+5x30s`). Throws Error.
[[nodiscard]] TimeLimit parse_time_limit(std::string_view text);
/// What parse_time_limit() reads.
[[nodiscard]] std::string time_limit_text(const TimeLimit& limit);

/// As a seat's clock shows it: "4:59", or in byo-yomi "0:27 ×3".
[[nodiscard]] std::string countdown_text(const TimeLimit& left);

}  // namespace parlour
