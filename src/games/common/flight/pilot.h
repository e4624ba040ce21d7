#pragma once

#include "games/common/flight/course.h"
#include "search/thinking.h"

namespace parlour::flight {

/// The autopilot. Its levels differ as people do: a key goes down a reaction time after the look
/// that called for it, and the slower the hand, the further from the moment that was meant.
class Pilot {
public:
    explicit Pilot(const Tactics& tactics) : tactics_(tactics) {}

    /// Is asked once a tick. Input::tick means no input.
    [[nodiscard]] Input answer(const Field& field, Thinking& thinking);

private:
    /// An input that has been decided on and not yet made. The times are ticks of the game.
    struct Press {
        Input input;
        int meant_for;
        int made_at;
    };

    void look(const Field& field, Thinking& thinking);
    /// The craft as the pilot expects it to be when all that it has decided is done.
    [[nodiscard]] Craft foreseen(const Field& field) const;

    Tactics tactics_;
    std::vector<Press> presses_;  ///< Earliest first.
    int decided_until_ = 0;
};

}  // namespace parlour::flight
