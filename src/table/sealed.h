#pragma once

#include "core/rules.h"

namespace parlour {

/// Rules whose seats choose in secret. resolve() gets the actions of all in to_move() at once.
template <class R>
concept SecretRules = Playable<R> && requires(R rules, const PerSeat<typename R::Action>& actions) {
    rules.resolve(actions);
};

/// Makes ordinary Rules of SecretRules by holding each action until all are in.
/// The game itself never sees a sealed action, so no Sight of it can give one away.
template <SecretRules R>
class Sealed {
public:
    using Action = R::Action;

    explicit Sealed(const Start& start) : rules_(start) {}

    [[nodiscard]] SeatSet to_move() const {
        SeatSet waiting = rules_.to_move();
        for (const Seat seat : submitted_.list()) waiting.erase(seat);
        return waiting;
    }
    [[nodiscard]] int sealed_count() const { return submitted_.size(); }

    void play(Seat seat, const Action& action) {
        actions_[seat] = action;
        submitted_.insert(seat);
        if (!to_move().empty()) return;
        rules_.resolve(actions_);
        actions_ = {};
        submitted_ = {};
    }

    [[nodiscard]] auto observe(Viewer viewer) const {
        if constexpr (KeepsSecrets<R>) {
            return rules_.observe(viewer);
        } else {
            return rules_;
        }
    }

    [[nodiscard]] std::optional<Outcome> outcome() const { return rules_.outcome(); }
    [[nodiscard]] Action parse(std::string_view text) const { return rules_.parse(text); }
    [[nodiscard]] std::string notation(const Action& action) const {
        return rules_.notation(action);
    }
    [[nodiscard]] Refusal check(Seat seat, const Action& action) const {
        return rules_.check(seat, action);
    }
    [[nodiscard]] Scores scores() const
        requires KeepsScores<R>
    {
        return rules_.scores();
    }
    [[nodiscard]] auto legal_actions(Seat seat) const
        requires ListsActions<R>
    {
        return rules_.legal_actions(seat);
    }
    [[nodiscard]] Action random_action(Seat seat, Random& random) const
        requires SamplesActions<R>
    {
        return rules_.random_action(seat, random);
    }

    bool operator==(const Sealed&) const = default;

private:
    R rules_;
    PerSeat<Action> actions_{};
    SeatSet submitted_;
};

}  // namespace parlour
