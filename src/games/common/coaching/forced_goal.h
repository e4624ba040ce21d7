#pragma once

#include "core/rules.h"

namespace parlour {

/// Proves on the plain rules that a side reaches a goal in a few turns, whatever the others do.
/// A turn is all that the side does before another seat acts.
template <Rules R, std::predicate<const R&> Goal>
class ForcedGoal {
public:
    /// Once it has tried `allowance` actions, it proves nothing more.
    ForcedGoal(SeatSet side, Goal is_reached, int allowance)
        : side_(side), is_reached_(is_reached), allowance_(allowance) {}

    /// The fewest turns that it takes from here, if they are at most `most`.
    [[nodiscard]] std::optional<int> fewest_turns(const R& position, int most) {
        for (int turns = 0; turns <= most; ++turns) {
            if (is_forced(position, turns)) return turns;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool acts_in(const R& position) const {
        return !position.to_move().empty() && side_.contains(position.to_move().first());
    }

    bool is_forced(const R& position, int turns) {
        if (is_reached_(position)) return true;
        if (turns == 0 || position.to_move().empty()) return false;
        const Seat seat = position.to_move().first();
        const bool chooses = side_.contains(seat);
        R next = position;
        for (const auto& action : position.legal_actions(seat)) {
            if (--allowance_ < 0) return false;
            next = position;
            next.play(seat, action);
            const bool ends_turn = chooses && !acts_in(next);
            if (is_forced(next, ends_turn ? turns - 1 : turns) == chooses) return chooses;
        }
        return !chooses;
    }

    SeatSet side_;
    Goal is_reached_;
    int allowance_;
};

template <Rules R, class Goal>
[[nodiscard]] std::optional<int> turns_to_force(const R& position, SeatSet side, Goal is_reached,
                                                int most_turns, int allowance) {
    return ForcedGoal<R, Goal>(side, is_reached, allowance).fewest_turns(position, most_turns);
}

/// 0 if the side has won already.
template <Rules R>
[[nodiscard]] std::optional<int> turns_to_win(const R& position, SeatSet side, int most_turns,
                                              int allowance) {
    const auto has_won = [side](const R& reached) {
        return reached.to_move().empty() && reached.outcome()->winners == side;
    };
    return turns_to_force(position, side, has_won, most_turns, allowance);
}

/// For an action after which its side needs so many more turns.
[[nodiscard]] inline Message wins_by_force(const std::string& action, int turns) {
    return say_count(turns, "{1} wins by force, in {0} more move",
                     "{1} wins by force, in at most {0} more moves", action);
}

}  // namespace parlour
