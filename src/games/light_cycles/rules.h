#pragma once

#include "games/common/arcade/steered.h"
#include "games/common/arcade/step_timer.h"
#include "games/common/arcade/turn_queue.h"
#include "games/common/board/cell_set.h"

namespace parlour::light_cycles {

struct Cycle {
    Cell cell;  ///< A crash leaves it where it was.
    Cell came_from;
    TurnQueue turns;
    CellSet trail;  ///< Its own cell included.
    /// The cells of its trail that are joined to the one on their right, and to the one below.
    /// The last step is not yet among them.
    CellSet joined_across;
    CellSet joined_down;
    int last_fresh_step = 0;
    bool crashed = false;

    Cycle(Size size, Cell start, Direction heading);
    /// Gives the cell that it is about to enter.
    Cell begin_step();

    bool operator==(const Cycle&) const = default;
};

class Position : public Steered<direction_inputs> {
public:
    /// With harmless trails, so many steps in which neither enters a fresh cell are a draw.
    static constexpr int most_stale_steps = 100;

    explicit Position(const Start& start);

    [[nodiscard]] bool ended() const;
    [[nodiscard]] SeatSet to_move() const { return ended() ? SeatSet{} : SeatSet{0, 1}; }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    void play(Seat seat, Input input);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] Size size() const { return cycles_[0].trail.size(); }
    [[nodiscard]] const Cycle& cycle(Seat seat) const { return cycles_[seat]; }
    [[nodiscard]] const StepTimer& timer() const { return timer_; }
    [[nodiscard]] bool own_trail_is_deadly() const { return own_trail_is_deadly_; }

    bool operator==(const Position&) const = default;

private:
    void step();

    std::array<Cycle, 2> cycles_;
    StepTimer timer_;
    bool own_trail_is_deadly_;
};

}  // namespace parlour::light_cycles
