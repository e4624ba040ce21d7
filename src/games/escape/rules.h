#pragma once

#include "games/common/arcade/steered.h"
#include "games/escape/chase.h"

namespace parlour::escape {

/// A chase among the mines that Start::deal lays out, as cell_names() writes them.
class Position : public Steered<direction_inputs> {
public:
    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const { return now_.ended() ? SeatSet{} : SeatSet{0}; }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    void play(Seat seat, Input input);
    [[nodiscard]] Chase observe(Viewer /*viewer*/) const { return now_; }

    bool operator==(const Position&) const = default;

private:
    Chase now_;
};

}  // namespace parlour::escape
