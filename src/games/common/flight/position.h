#pragma once

#include <concepts>

#include "games/common/arcade/steered.h"
#include "games/common/flight/field.h"

namespace parlour::flight {

inline constexpr std::array sideways_inputs{Input::tick, Input::left, Input::right, Input::stop};

/// A game's Field with its rules. The dice stay outside it, where no viewer can see them.
template <class S>
concept Flight = std::derived_from<S, Field> && requires(S sight, Random& dice) {
    S::inputs;
    { S::ending() } -> std::same_as<Message>;
    sight.tick(dice);
};

/// The Rules of a game for one, which lasts as long as it can and is never won.
template <Flight Sight>
class Position : public Steered<Sight::inputs> {
public:
    explicit Position(const Start& start) : dice_(start.seed) {}

    [[nodiscard]] SeatSet to_move() const { return now_.over ? SeatSet{} : SeatSet{0}; }
    [[nodiscard]] std::optional<Outcome> outcome() const {
        return now_.over ? std::optional(Outcome{{}, Sight::ending()}) : std::nullopt;
    }
    [[nodiscard]] Sight observe(Viewer /*viewer*/) const { return now_; }

    void play(Seat /*seat*/, Input input) {
        if (input == Input::tick) {
            now_.tick(dice_);
        } else {
            now_.craft.steer(input);
        }
    }

    bool operator==(const Position&) const = default;

private:
    Sight now_;
    Random dice_;
};

}  // namespace parlour::flight
