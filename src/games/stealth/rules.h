#pragma once

#include "core/form.h"
#include "games/common/arcade/steered.h"
#include "games/common/walking/layout.h"
#include "games/common/walking/walker.h"

namespace parlour::stealth {

/// The open cells that a guard sees.
[[nodiscard]] CellSet view_of(const Wanderer& guard, const CellSet& floor);

/// All of the game but the turns that the guards have yet to take.
struct Sight {
    CellSet floor;
    Walker player;
    std::vector<Wanderer> guards;
    int ticks = 0;
    Fate fate = Fate::open;

    [[nodiscard]] bool ended() const { return fate != Fate::open; }
    [[nodiscard]] CellSet watched() const;
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

/// A game on the board that Start::deal lays out; see write_layout().
class Position : public Steered<direction_inputs> {
public:
    explicit Position(const Start& start);
    explicit Position(const Layout& layout);

    [[nodiscard]] SeatSet to_move() const { return now_.ended() ? SeatSet{} : SeatSet{0}; }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    void play(Seat seat, Input input);
    [[nodiscard]] Sight observe(Viewer /*viewer*/) const { return now_; }

    bool operator==(const Position&) const = default;

private:
    void tick();

    Sight now_;
    std::vector<Random> dice_;  ///< By guard.
};

}  // namespace parlour::stealth
