#pragma once

#include "core/form.h"
#include "core/grid.h"
#include "games/common/arcade/steered.h"
#include "games/common/arcade/step_timer.h"
#include "games/common/arcade/turn_queue.h"
#include "games/snake/body.h"

namespace parlour::snake {

inline constexpr int first_length = 5;

enum class Fate { open, filled, hit_edge, bit_itself };

struct Meal {
    Cell cell;
    int step = 0;

    bool operator==(const Meal&) const = default;
};

/// All of the game but where the eggs to come will lie.
struct Sight {
    Size size;
    StepTimer timer;
    TurnQueue turns{Direction::right};
    Body body;                    ///< A crash leaves it where it was.
    std::optional<Cell> vacated;  ///< The cell that the tail left in its last step, if it moved.
    std::optional<Cell> egg;      ///< Empty once the board is full.
    std::optional<Meal> last_meal;
    Fate fate = Fate::open;

    [[nodiscard]] bool ended() const { return fate != Fate::open; }
    [[nodiscard]] Cell head() const { return body.front(); }
    [[nodiscard]] int length() const { return static_cast<int>(body.size()); }
    [[nodiscard]] int steps_unfed() const {
        return timer.steps() - (last_meal ? last_meal->step : 0);
    }
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

class Position : public Steered<direction_inputs> {
public:
    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const {
        return now_.fate == Fate::open ? SeatSet{0} : SeatSet{};
    }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const { return {static_cast<double>(now_.length())}; }
    void play(Seat seat, Input input);
    [[nodiscard]] Sight observe(Viewer /*viewer*/) const { return now_; }

    bool operator==(const Position&) const = default;

private:
    void step();
    void lay_egg();

    Sight now_;
    Random dice_;
};

}  // namespace parlour::snake
