#pragma once

#include <optional>

#include "games/common/board/cell_set.h"

namespace parlour {

/// How a walker's game stands.
enum class Fate { open, won, caught, blown_up };
inline constexpr std::array<std::string_view, 4> fate_names{"open", "won", "caught", "blown_up"};

/// The player's piece in the games where a direction is one step. A step puts it on the next cell
/// at once, and it then rests.
class Walker {
public:
    static constexpr int step_ticks = 8;

    explicit Walker(Cell start) : cell_(start), came_from_(start) {}

    /// Asks for a step at the first tick that allows one, in place of any that is still waiting.
    void steer(Direction direction) { waiting_ = direction; }
    /// A step off the `floor` is dropped, and costs no rest.
    void tick(const CellSet& floor) {
        advance(waiting_ && floor.contains(cell_ + offset(*waiting_)));
    }
    /// The same on a board with no walls.
    void tick(Size board) { advance(waiting_ && board.contains(cell_ + offset(*waiting_))); }

    [[nodiscard]] Cell cell() const { return cell_; }
    [[nodiscard]] Cell came_from() const { return came_from_; }
    [[nodiscard]] Direction facing() const { return facing_; }
    [[nodiscard]] std::optional<Direction> waiting() const { return waiting_; }
    /// 0 just after a step. It stops counting after a second.
    [[nodiscard]] int ticks_since_step() const { return ticks_since_step_; }
    /// The ticks between the last two steps, counted the same way.
    [[nodiscard]] int last_interval() const { return last_interval_; }

    /// Whether the last tick brought it together with a foe that went `from` one cell `to` another
    /// in that tick, or stayed. Swapping cells is a meeting too.
    [[nodiscard]] bool meets(Cell from, Cell to) const {
        return to == cell_ || (ticks_since_step_ == 0 && from == cell_ && to == came_from_);
    }

    void fields(const Form& form, const CellSet& floor);

    bool operator==(const Walker&) const = default;

private:
    static constexpr int long_ago = 60;

    void advance(bool way_is_open);

    Cell cell_;
    Cell came_from_;
    Direction facing_ = Direction::down;
    std::optional<Direction> waiting_;
    int ticks_since_step_ = long_ago;
    int last_interval_ = long_ago;
};

}  // namespace parlour
