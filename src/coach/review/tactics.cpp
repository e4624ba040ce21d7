#include "coach/review/tactics.h"

#include <algorithm>

#include "coach/move_order.h"

namespace parlour::coach {
namespace {

/// How many more actions of the same turn are tried: enough for a mill and its removal.
constexpr int follow_ups = 1;

enum class Certainty { no, maybe, yes };

bool has_won(const Standing& ended, Seat seat) {
    const auto outcome = ended.observe(spectator).outcome;
    return outcome && outcome->winners.contains(seat);
}

Certainty wins_with(const Standing& now, const std::string& action, int more = follow_ups) {
    const Seat seat = now.to_move().first();
    const Standing next = after_action(now, action);
    if (next.over()) return has_won(next, seat) ? Certainty::yes : Certainty::no;
    if (!next.to_move().contains(seat)) return Certainty::no;
    if (more == 0) return Certainty::maybe;
    Certainty best = Certainty::no;
    for (const std::string& follow_up : choices_in(next)) {
        best = std::max(best, wins_with(next, follow_up, more - 1));
        if (best == Certainty::yes) break;
    }
    return best;
}

/// Looks for the other seat's wins after each of the mover's actions.
class Defence {
public:
    Defence(const Standing& now, bool lucky)
        : now_(now), seat_(now.to_move().first()), lucky_(lucky), choices_(choices_in(now)) {}

    std::optional<Slip> slip_in(const std::string& action, const std::string& preferred) {
        const Standing next = after_action(now_, action);
        if (!(next.over() ? is_own_goal(next) : allows_win(next, action, Certainty::yes))) {
            return std::nullopt;
        }
        const std::string win = killer_;
        bring_forward(choices_, preferred);
        const auto remedy = std::ranges::find_if(
            choices_, [this](const std::string& other) { return is_safe(now_, other); });
        if (remedy == choices_.end()) return std::nullopt;
        Message remark = say("{0} loses at once, and {1} would not have", action, *remedy);
        if (!next.over()) {
            remark = win == *remedy ? say("{0} fails to block {1}, which wins at once", action, win)
                                    : say("{0} allows a win at once with {1}; {2} would have "
                                          "stopped it",
                                          action, win, *remedy);
        }
        return Slip{Slip::Kind::missed_block, *remedy, std::move(remark)};
    }

private:
    /// Where points decide, somebody has to end a lost game.
    [[nodiscard]] bool is_own_goal(const Standing& ended) const {
        return has_won(ended, opponent(seat_)) &&
               std::ranges::all_of(ended.observe(spectator).scores,
                                   [](double score) { return score == 0; });
    }

    [[nodiscard]] bool is_by_luck(const std::string& reply, const std::string& action) const {
        return lucky_ && (reply == action || std::ranges::find(choices_, reply) == choices_.end());
    }

    bool allows_win(const Standing& next, const std::string& action, Certainty least) {
        if (next.to_move().contains(seat_)) return false;
        std::vector<std::string> replies = choices_in(next);
        // One reply refutes nearly every action, which keeps a large board quick.
        bring_forward(replies, killer_);
        const auto win = std::ranges::find_if(replies, [&](const std::string& reply) {
            return wins_with(next, reply) >= least && !is_by_luck(reply, action);
        });
        if (win != replies.end()) killer_ = *win;
        return win != replies.end();
    }

    bool is_safe(const Standing& now, const std::string& action, int more = follow_ups) {
        const Standing next = after_action(now, action);
        if (next.over()) return !has_won(next, opponent(seat_));
        if (!next.to_move().contains(seat_)) return !allows_win(next, action, Certainty::maybe);
        return more > 0 && std::ranges::any_of(choices_in(next), [&](const std::string& then) {
                   return is_safe(next, then, more - 1);
               });
    }

    const Standing& now_;
    Seat seat_;
    bool lucky_;
    std::vector<std::string> choices_;
    std::string killer_;
};

}  // namespace

std::vector<std::string> choices_in(const Standing& now) {
    return now.state().legal_actions(now.to_move().first()).value_or(std::vector<std::string>{});
}

Standing after_action(Standing now, const std::string& action) {
    now.take({.seat = now.to_move().first(), .text = action});
    return now;
}

std::optional<std::string> win_in_one(const Standing& now) {
    for (std::string& action : choices_in(now)) {
        if (wins_with(now, action) == Certainty::yes) return std::move(action);
    }
    return std::nullopt;
}

std::optional<Slip> find_slip(const Standing& now, const std::string& action,
                              const std::string& preferred, bool lucky) {
    if (wins_with(now, action) != Certainty::no) return std::nullopt;
    if (const auto win = win_in_one(now)) {
        return Slip{Slip::Kind::missed_win, *win, say("{0} would have won at once", *win)};
    }
    return Defence(now, lucky).slip_in(action, preferred);
}

}  // namespace parlour::coach
